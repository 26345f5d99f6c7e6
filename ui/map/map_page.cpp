#include "ui/map/map_page.h"

#include "ui/map/polyp_map.h"
#include "ui/map/study_map_panel.h"

#include <QTabBar>

namespace enteron {

MapPage::MapPage(Workspace& workspace, const Actions& actions) {
    auto* polyps = new PolypMap(workspace);
    addTab(new MapPanel(polyps, workspace, actions), tr("All polyp images"));
    tabBar()->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(currentWidget());
    connect(polyps, &PolypMap::polypChosen, this, &MapPage::polypChosen);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(currentWidget());
        if (isVisible()) {
            setFocus();
        }
    });
    connect(&workspace, &Workspace::studyClosing, this, [this] { delete std::exchange(m_study, nullptr); });
    connect(&workspace, &Workspace::studyOpened, this, [this, &workspace, &actions] {
        if (workspace.study()->study().kind == StudyKind::Capsule && !workspace.study()->isBlind()) {
            auto* map = new StudyMap(workspace);
            connect(map, &StudyMap::frameChosen, this, &MapPage::frameChosen);
            m_study = new StudyMapPanel(map, workspace, actions);
            setCurrentIndex(insertTab(0, m_study, tr("This study")));
        }
    });
}

} // namespace enteron
