#include "ui/exchange/research_dialog.h"

#include "ui/common/widgets.h"
#include "ui/exchange/mask_view.h"

#include <QFileDialog>
#include <QSlider>

namespace enteron {

ResearchDialog::ResearchDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_studies(new QListWidget), m_view(new MaskView),
      m_slider(new QSlider(Qt::Horizontal)), m_state(wrappingLabel({}, "quiet")),
      m_export(dialogButton(tr("&Export…"), this, &ResearchDialog::askForFolder)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export for Research"));
    resize(980, 660);
    m_slider->setAccessibleName(tr("Picture"));
    m_state->setObjectName("researchState");
    setRole(m_export, "primary");
    auto* below = new QHBoxLayout;
    below->addWidget(m_slider, 1);
    below->addWidget(dialogButton(tr("&Remove masks"), this, [this] {
        m_masks.erase(currentStudy());
        showPreview();
    }));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_state, 1);
    buttons->addWidget(dialogButton(tr("Cancel"), this, &QDialog::reject));
    buttons->addWidget(m_export);
    auto* grid = makeLayout<QGridLayout>(this, 16, 10);
    grid->addWidget(
        wrappingLabel(
            tr("Only labelled pictures, their labels and boxes, and a random code for each patient are written. Check "
               "each "
               "study for text in the picture, and drag over any to black it out in all of the study's pictures.")),
        0, 0, 1, 2);
    grid->addLayout(makeStudyList(), 1, 0, 2, 1);
    grid->addWidget(m_view, 1, 1);
    grid->addLayout(below, 2, 1);
    grid->addLayout(buttons, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    connect(m_slider, &QSlider::valueChanged, this, &ResearchDialog::showPreview);
    connect(m_view, &MaskView::maskDrawn, this, [this](const QRectF& mask) {
        m_masks[currentStudy()].push_back(mask);
        showPreview();
    });
    connect(m_studies, &QListWidget::currentRowChanged, this, &ResearchDialog::loadPreview);
    connect(m_studies, &QListWidget::itemChanged, this, [this] { m_export->setEnabled(!chosen().empty()); });
    m_export->setEnabled(!chosen().empty());
    loadPreview();
}

ResearchDialog::~ResearchDialog() {
    m_stopPreview.request_stop();
    m_stopExport.request_stop();
}

QLayout* ResearchDialog::makeStudyList() {
    m_studies->setAccessibleName(tr("Studies"));
    m_studies->setSpacing(4);
    for (const WorklistEntry& entry : m_workspace.worklist()) {
        const bool isOpen = m_workspace.study() != nullptr && m_workspace.study()->id() == entry.study.id;
        const QString kind =
            entry.study.kind == StudyKind::Capsule ? entry.study.recording.displayName() : tr("Colonoscopy stills");
        auto* item = new QListWidgetItem(entry.patient.caption() + u'\n' + kind, m_studies);
        item->setData(Qt::UserRole, entry.study.id);
        item->setCheckState(isOpen ? Qt::Checked : Qt::Unchecked);
        if (isOpen || m_studies->count() == 1) {
            m_studies->setCurrentItem(item);
        }
    }
    const auto checkAll = [this](Qt::CheckState state) {
        const QSignalBlocker quiet(m_studies);
        for (int row = 0; row < m_studies->count(); ++row) {
            m_studies->item(row)->setCheckState(state);
        }
        m_export->setEnabled(!chosen().empty());
    };
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(dialogButton(tr("&All"), this, [checkAll] { checkAll(Qt::Checked); }));
    buttons->addWidget(dialogButton(tr("&None"), this, [checkAll] { checkAll(Qt::Unchecked); }));
    auto* column = new QVBoxLayout;
    column->addWidget(m_studies);
    column->addLayout(buttons);
    return column;
}

StudyId ResearchDialog::currentStudy() const {
    return m_studies->currentIndex().data(Qt::UserRole).toLongLong();
}

ResearchMasks ResearchDialog::chosen() const {
    ResearchMasks studies;
    for (int row = 0; row < m_studies->count(); ++row) {
        if (const QListWidgetItem* item = m_studies->item(row); item->checkState() == Qt::Checked) {
            const StudyId study = item->data(Qt::UserRole).toLongLong();
            studies[study] = m_masks.contains(study) ? m_masks.at(study) : std::vector<QRectF>();
        }
    }
    return studies;
}

void ResearchDialog::loadPreview() {
    constexpr int previewedOfOneKind = 12;
    std::exchange(m_stopPreview, {}).request_stop();
    m_preview.clear();
    m_slider->setRange(0, 0);
    m_view->showPicture({}, {}, m_studies->count() > 0 ? tr("Loading…") : tr("The library has no studies."));
    if (m_studies->count() == 0) {
        return;
    }
    const std::stop_token stop = m_stopPreview.get_token();
    m_workspace.errands().ask(
        this,
        [study = currentStudy(), stop](Library& library) {
            std::vector<ResearchPicture> pictures;
            forEachResearchPicture(
                library, study, {}, previewedOfOneKind,
                [&](ResearchPicture one) { pictures.push_back(std::move(one)); }, stop);
            return pictures;
        },
        [this, stop](std::vector<ResearchPicture> pictures) {
            if (!stop.stop_requested()) {
                m_preview = std::move(pictures);
                m_slider->setRange(0, std::max(0, static_cast<int>(m_preview.size()) - 1));
                showPreview();
            }
        },
        [this, stop](const QString& message) {
            if (!stop.stop_requested()) {
                m_view->showPicture({}, {}, message);
            }
        });
}

void ResearchDialog::showPreview() {
    if (m_preview.empty()) {
        m_view->showPicture({}, {}, tr("This study has no labelled pictures."));
        return;
    }
    m_view->showPicture(m_preview.at(m_slider->value()).picture.value_or(QImage()), m_masks[currentStudy()],
                        tr("This picture is withheld, as no endoscopic field was found in it."));
}

void ResearchDialog::askForFolder() {
    auto* dialog = new QFileDialog(this, tr("Name a New Folder"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile("research");
    connect(dialog, &QFileDialog::fileSelected, this, &ResearchDialog::write);
    dialog->open();
}

void ResearchDialog::write(const QString& folder) {
    m_export->setEnabled(false);
    setRole(m_state, "quiet");
    m_state->setText(tr("Writing…"));
    m_workspace.errands().ask(
        this,
        [studies = chosen(), folder, stop = m_stopExport.get_token()](Library& library) {
            return exportForResearch(library, studies, folder, stop);
        },
        [this](const ResearchOutcome& outcome) {
            Q_EMIT m_workspace.notice(outcome.text());
            accept();
        },
        [this](const QString& message) {
            m_export->setEnabled(true);
            setRole(m_state, "warning");
            m_state->setText(message);
        });
}

} // namespace enteron
