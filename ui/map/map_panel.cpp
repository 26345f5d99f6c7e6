#include "ui/map/map_panel.h"

#include "study/file_writing.h"
#include "ui/common/widgets.h"
#include "ui/file_dialogs.h"

namespace enteron {
namespace {

void chooseNext(QComboBox& box) {
    box.setCurrentIndex((box.currentIndex() + 1) % box.count());
    Q_EMIT box.activated(box.currentIndex());
}

} // namespace

MapPanel::MapPanel(MapSubject* subject, Workspace& workspace, const Actions& actions)
    : m_subject(*subject), m_view(new MapView(*subject)), m_clusters(new ClusterList(*subject)),
      m_gallery(new Gallery(*subject)), m_status(plainLabel({}, "quiet")), m_selected(plainLabel({}, "heading")),
      m_caption(plainLabel({}, "quiet")) {
    auto* left = new QWidget;
    left->setFixedWidth(262);
    auto* list = makeLayout<QVBoxLayout>(left, 0, 0);
    list->addWidget(m_clusters, 1);
    list->addLayout(belowClusters);
    auto* grid = makeLayout<QGridLayout>(this, 0, 0);
    grid->addWidget(left, 0, 0, 2, 1);
    grid->addLayout(makeToolBar(actions), 0, 1);
    grid->addWidget(m_view, 1, 1);
    grid->addWidget(makeGalleryPanel(actions), 0, 2, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_view);
    // Last, so that it outlives the widgets that refer to it.
    subject->setParent(this);

    connectActions(workspace, actions);
    connect(m_colouring, &QComboBox::activated, m_view, &MapView::setColouring);
    connect(m_dimensions, &QComboBox::activated, this, [this](int index) {
        if (m_subject.map().size() > 0) {
            m_subject.make(2 + index);
        }
    });
    connect(m_order, &QComboBox::activated, this,
            [this](int index) { m_gallery->setOrder(static_cast<Gallery::Order>(index)); });
    connect(m_startOrCancel, &QPushButton::clicked, this, [this] {
        if (m_subject.progress()) {
            m_subject.cancel();
        } else {
            m_subject.make(2 + m_dimensions->currentIndex());
        }
    });
    connect(m_view, &MapView::clicked, m_gallery, &Gallery::pick);
    connect(m_gallery, &Gallery::pickedChanged, this, &MapPanel::showSelection);
    connect(subject, &MapSubject::mapChanged, this, &MapPanel::showProgress);
    showProgress();
    showSelection();
}

QLayout* MapPanel::makeToolBar(const Actions& actions) {
    m_colouring->addItems(m_subject.colourings());
    m_dimensions->addItems({tr("2D"), tr("3D")});
    m_order->addItems({tr("Most typical first"), tr("Most suspicious first")});
    for (const auto& [box, action] :
         {std::pair(m_colouring, actions.nextColouring), std::pair(m_dimensions, actions.switchDimensions),
          std::pair(m_order, actions.nextOrder)}) {
        box->setAccessibleName(action->iconText());
        box->setToolTip(toolTipOf(action));
        box->setFocusPolicy(Qt::NoFocus);
    }
    m_status->setObjectName("mapStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_startOrCancel->setObjectName("makeMap");
    m_startOrCancel->setFocusPolicy(Qt::NoFocus);
    toolRow->setContentsMargins(8, 6, 8, 6);
    toolRow->setSpacing(6);
    toolRow->addWidget(m_colouring);
    toolRow->addWidget(m_dimensions);
    toolRow->addWidget(m_status, 1);
    toolRow->addWidget(m_startOrCancel);
    toolRow->addWidget(buttonFor(actions.saveMap, tr("Save…")));
    return toolRow;
}

QWidget* MapPanel::makeGalleryPanel(const Actions& actions) {
    m_selected->setObjectName("selectionSize");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = makeLayout<QHBoxLayout>(nullptr, 0, 6);
    top->addWidget(m_selected, 1);
    top->addWidget(m_order);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, 0, 6);
    buttons->addWidget(buttonFor(actions.openFromMap, tr("Open (O)"), "primary"));
    buttons->addWidget(buttonFor(actions.findSimilarOnMap, tr("Find similar (S)")));
    auto* panel = new QFrame;
    panel->setObjectName("sidePanel");
    panel->setFixedWidth(340);
    auto* column = makeLayout<QVBoxLayout>(panel, 8, 6);
    column->addLayout(top);
    column->addWidget(m_gallery, 1);
    column->addWidget(m_caption);
    column->addLayout(buttons);
    column->addLayout(belowGallery);
    return panel;
}

void MapPanel::on(const QAction* action, const std::function<void()>& work) {
    connect(action, &QAction::triggered, this, [this, work] {
        if (isVisible()) {
            work();
        }
    });
}

void MapPanel::connectActions(Workspace& workspace, const Actions& actions) {
    const auto onPicked = [this](const QAction* action, void (MapSubject::*work)(int)) {
        on(action, [this, work] {
            if (const std::optional<int> point = m_gallery->picked() ? m_gallery->picked() : m_subject.currentPoint()) {
                (m_subject.*work)(*point);
            }
        });
    };
    onPicked(actions.openFromMap, &MapSubject::open);
    onPicked(actions.findSimilarOnMap, &MapSubject::findSimilar);
    on(actions.nextCluster, [this] { m_clusters->chooseRelative(1); });
    on(actions.previousCluster, [this] { m_clusters->chooseRelative(-1); });
    on(actions.nextInGallery, [this] { m_gallery->pickRelative(1); });
    on(actions.previousInGallery, [this] { m_gallery->pickRelative(-1); });
    on(actions.nextColouring, [this] { chooseNext(*m_colouring); });
    on(actions.switchDimensions, [this] { chooseNext(*m_dimensions); });
    on(actions.nextOrder, [this] { chooseNext(*m_order); });
    on(actions.zoomMapIn, [this] { m_view->zoom(1.5); });
    on(actions.zoomMapOut, [this] { m_view->zoom(1 / 1.5); });
    on(actions.fitMap, [this] { m_view->fit(); });
    on(actions.clearSelection, [this] {
        if (m_view->hasFocus()) {
            m_subject.select({});
        }
        m_view->setFocus();
    });
    on(actions.saveMap, [this, &workspace] {
        if (const QImage figure = picture(); !figure.isNull()) {
            askWhereToSave(*this, workspace, "map.png", [figure](Library&, const QString& path) {
                writeFile(path, [&](QIODevice& out) { figure.save(&out, "PNG"); });
            });
        }
    });
}

QImage MapPanel::picture() const {
    return m_subject.map().size() > 0 && !m_subject.progress()
               ? mapPicture(m_subject.map(), m_view->colours(), m_view->camera())
               : QImage();
}

void MapPanel::showEvent(QShowEvent* /*event*/) {
    m_subject.prepare();
}

void MapPanel::showProgress() {
    const std::optional<double> progress = m_subject.progress();
    const FeatureMap& map = m_subject.map();
    QString status = map.dimensions == 3 ? tr("Drag to select · right-drag to turn · wheel to zoom")
                                         : tr("Drag to select · right-drag to pan · wheel to zoom");
    if (progress) {
        status = tr("Mapping %1%").arg(qRound(100 * *progress));
    } else if (map.size() > 0) {
        m_dimensions->setCurrentIndex(map.dimensions - 2);
    } else {
        status.clear();
    }
    m_status->setText(status);
    m_startOrCancel->setText(progress ? tr("Cancel") : tr("Make map"));
    m_startOrCancel->setVisible(progress || (map.size() == 0 && m_subject.wasStopped()));
}

void MapPanel::showSelection() {
    const std::optional<int> point = m_gallery->picked();
    const QString count = countText(std::ssize(m_gallery->points()));
    m_selected->setText(m_subject.selectionIsRanked() && point ? tr("%1 likest first").arg(count)
                                                               : tr("%1 selected").arg(count));
    m_order->setVisible(!m_subject.selectionIsRanked() || !point);
    m_caption->setText(point ? m_subject.caption(*point).replace(u'\n', " · ") : QString());
    m_view->setPicked(point);
}

} // namespace enteron
