#include "ui/map/study_map_panel.h"

#include "study/terms.h"
#include "ui/common/widgets.h"

namespace enteron {

StudyMapPanel::StudyMapPanel(StudyMap* map, Workspace& workspace, const Actions& actions)
    : MapPanel(map, workspace, actions), m_map(*map), m_report(buttonFor(actions.reportMap, {})) {
    addClusterControls(actions);
    addTagControl(actions);
    toolRow->addWidget(m_report);
    on(actions.reportMap, [this, &workspace] { toggleInReport(workspace); });
    connect(map, &MapSubject::looksChanged, this, &StudyMapPanel::showState);
    connect(map, &MapSubject::selectionChanged, this, &StudyMapPanel::showState);
    connect(&map->study(), &OpenStudy::trackChanged, this, [this] {
        if (isVisible()) {
            m_map.prepare();
        }
    });
    showState();
}

void StudyMapPanel::addClusterControls(const Actions& actions) {
    m_name->setObjectName("clusterName");
    m_name->setAccessibleName(tr("Cluster name"));
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->addItems(usualClusterNames());
    m_name->setCurrentIndex(-1);
    m_name->lineEdit()->setPlaceholderText(tr("Name the cluster (N)"));
    m_name->lineEdit()->setMaxLength(60);
    m_nameField = new AutosaveField(m_name->lineEdit(), [this](const QString& text) {
        if (m_cluster) {
            m_map.changeNote(*m_cluster, [name = text.trimmed()](ClusterNote& note) { note.name = name; });
        }
        return text.trimmed();
    });
    m_skip->setFocusPolicy(Qt::NoFocus);
    m_skip->setToolTip(tr("Suggestions and findings are still played. Skipped frames count as unread."));
    belowClusters->setContentsMargins(10, 8, 10, 8);
    belowClusters->setSpacing(8);
    belowClusters->addWidget(m_name);
    belowClusters->addWidget(m_skip);

    connect(&m_map.study(), &OpenStudy::flushRequested, m_nameField, &AutosaveField::flush);
    connect(m_name->lineEdit(), &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(m_name, &QComboBox::activated, this, qOverload<>(&QWidget::setFocus));
    connect(m_skip, &QCheckBox::clicked, this, [this](bool skipped) {
        if (m_cluster) {
            m_map.changeNote(*m_cluster, [skipped](ClusterNote& note) { note.skipped = skipped; });
        }
    });
    on(actions.skipCluster, [this] { m_skip->click(); });
    on(actions.nameCluster, [this] {
        m_name->setFocus();
        m_name->lineEdit()->selectAll();
    });
}

void StudyMapPanel::addTagControl(const Actions& actions) {
    m_tag->setObjectName("tag");
    m_tag->setAccessibleName(tr("Tag the selection"));
    m_tag->setPlaceholderText(tr("Tag the selection for training (T)"));
    m_tag->setFocusPolicy(Qt::NoFocus);
    m_tag->setMaxVisibleItems(16);
    for (const QString& code : QStringList{normalTag} + termCodes().mid(1)) {
        m_tag->addItem(termName(code), code);
    }
    m_tag->addItem(tr("Remove tags"));
    belowGallery->addWidget(m_tag);
    connect(m_tag, &QComboBox::activated, this, [this] {
        m_map.tagSelection(m_tag->currentData().toString());
        m_tag->setCurrentIndex(-1);
    });
    on(actions.tagSelection, [this] {
        if (m_tag->isEnabled()) {
            m_tag->showPopup();
        }
    });
}

void StudyMapPanel::showState() {
    if (m_cluster != m_map.selectedCluster()) {
        m_nameField->leave();
        m_cluster = m_map.selectedCluster();
    }
    const ClusterNote note = m_cluster ? m_map.noteOn(*m_cluster) : ClusterNote();
    m_nameField->show(note.name);
    m_skip->setChecked(note.skipped);
    m_name->setEnabled(m_cluster.has_value());
    m_skip->setEnabled(m_cluster.has_value());
    m_tag->setEnabled(!m_map.selection().empty());
    m_report->setText(m_map.study().reading().answer(mapFigureQuestion).isEmpty() ? tr("Put in report")
                                                                                  : tr("Take out of report"));
}

void StudyMapPanel::toggleInReport(Workspace& workspace) {
    OpenStudy& study = m_map.study();
    if (!study.reading().answer(mapFigureQuestion).isEmpty()) {
        study.edit([](Reading& reading) { reading.setAnswer(mapFigureQuestion, {}); });
    } else if (colouring() == StudyMap::ByTag) {
        Q_EMIT workspace.notice(tr("Tags never appear in a report. Choose another colouring."));
    } else if (const QImage figure = picture(); !figure.isNull()) {
        workspace.store().post([id = study.id(), figure](Library& library) {
            const QString stored = library.readings().addFigure(id, figure);
            library.edits().edit(id, [&](Reading& reading) { reading.setAnswer(mapFigureQuestion, stored); });
        });
        study.reload();
    }
}

} // namespace enteron
