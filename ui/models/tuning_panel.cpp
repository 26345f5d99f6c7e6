#include "ui/models/tuning_panel.h"

#include "ui/common/widgets.h"
#include "ui/models/trial_view.h"

#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>

namespace enteron {
namespace {

constexpr auto unfinishedSetting = "unfinished_tuning";

QString taskName(const QString& task) {
    const QHash<QString, QString> names{{"pathology", TuningPanel::tr("Pathology")},
                                        {"brightness", TuningPanel::tr("Brightness")},
                                        {"contrast", TuningPanel::tr("Contrast")},
                                        {"motion_blur", TuningPanel::tr("Motion blur")}};
    return names.value(task, task);
}

} // namespace

TuningPanel::TuningPanel(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_tuner(workspace), m_status(wrappingLabel({}, "quiet")),
      m_charts{new Chart(tr("Loss"), tr("Start to end")), new Chart(tr("Accuracy"), tr("Start to end")),
               new Chart(tr("Task weight, 1/σ"), tr("Start to end"))},
      m_column(makeLayout<QVBoxLayout>(this, 16, 12)) {
    m_status->setObjectName("tuningStatus");
    m_status->setText(tr("The shipped model learns on from your data, split by patient. You then see it beside the "
                         "current one on patients that "
                         "neither has seen, and decide. Only frames that were tagged normal, rejected, or read in a "
                         "signed reading away from any "
                         "finding count as normal."));
    auto* charts = makeLayout<QHBoxLayout>(nullptr, 0, 18);
    for (Chart* chart : m_charts) {
        chart->setFixedHeight(190);
        charts->addWidget(chart);
    }
    m_column->addWidget(plainLabel(tr("Fine-tune"), "heading"));
    m_column->addLayout(makeControls(actions));
    m_column->addWidget(m_status);
    m_column->addLayout(charts);
    m_column->addStretch();

    connect(actions.startTuning, &QAction::triggered, this, &TuningPanel::startOrCancel);
    connect(actions.adoptModel, &QAction::triggered, this, [this] {
        if (const auto candidate = std::exchange(m_candidate, std::nullopt)) {
            Q_EMIT adopted(candidate->first, candidate->second);
            rememberUnfinished(false);
            m_status->setText(tr("The new model is the default for new analyses."));
            showState();
        }
    });
    connect(&m_tuner, &Tuner::progressed, this, &TuningPanel::showProgress);
    connect(&m_tuner, &Tuner::ended, this, [this](const std::optional<TuningResult>& result) {
        showEnd(result ? tr("Finished. Nothing changes until you adopt the new model.")
                       : tr("Cancelled. Resume goes on from here."),
                result);
    });
    connect(&m_tuner, &Tuner::failed, this, [this](const QString& message) {
        rememberUnfinished(false);
        showEnd(message, std::nullopt);
        setRole(m_status, "warning");
    });
    workspace.store().ask(
        this,
        [](Library& library) {
            return QJsonDocument::fromJson(library.setting(unfinishedSetting).toByteArray()).object();
        },
        [this](const QJsonObject& unfinished) { restore(unfinished); }, [](const QString&) {});
    showState();
}

QLayout* TuningPanel::makeControls(const Actions& actions) {
    m_kind->addItems({tr("Capsule model"), tr("Polyp model")});
    m_source->addItem(tr("On this library"));
    m_source->addItem(tr("On a labelled folder…"));
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const int passes : {2, 6, 15}) {
        m_length->addItem(tr("%1 passes").arg(passes), passes);
    }
    m_length->setCurrentIndex(1);
    m_length->setObjectName("passes");
    m_start = buttonFor(actions.startTuning, {}, "primary");
    m_start->setObjectName("startTuning");
    m_adopt = buttonFor(actions.adoptModel, tr("Adopt the new model"), "primary");
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0, 8);
    for (const auto& [box, name] :
         {std::pair(m_kind, tr("Model")), std::pair(m_source, tr("Data")), std::pair(m_length, tr("Length"))}) {
        box->setAccessibleName(name);
        row->addWidget(box, box == m_source ? 1 : 0);
        connect(box, &QComboBox::activated, this, [this] {
            m_canResume = false;
            showState();
        });
    }
    row->addWidget(m_start);
    row->addWidget(m_adopt);
    connect(m_source, &QComboBox::activated, this, [this](int index) {
        if (index == 1) {
            askForFolder();
        }
    });
    return row;
}

Tuner::Request TuningPanel::request() const {
    return {static_cast<ModelKind>(m_kind->currentIndex()), m_source->currentData().toString(),
            m_length->currentData().toInt()};
}

void TuningPanel::askForFolder() {
    m_source->setCurrentIndex(0);
    auto* dialog = new QFileDialog(this, tr("A Folder with labels.csv, or with a Subfolder for Each Class"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &TuningPanel::useFolder);
    dialog->open();
}

void TuningPanel::useFolder(const QString& folder) {
    m_source->removeItem(2);
    m_source->addItem(tr("On %1").arg(folder), folder);
    m_source->setCurrentIndex(2);
}

void TuningPanel::restore(const QJsonObject& unfinished) {
    if (!unfinished.isEmpty() && !m_tuner.isRunning()) {
        m_kind->setCurrentIndex(unfinished["kind"].toInt());
        m_length->setCurrentIndex(std::max(0, m_length->findData(unfinished["passes"].toInt())));
        if (const QString folder = unfinished["folder"].toString(); !folder.isEmpty()) {
            useFolder(folder);
        }
        m_canResume = true;
        showState();
    }
}

void TuningPanel::rememberUnfinished(bool unfinished) {
    m_canResume = unfinished;
    const QJsonObject json{
        {"kind", m_kind->currentIndex()}, {"folder", request().folder}, {"passes", request().passes}};
    m_workspace.store().post([text = unfinished ? QString::fromUtf8(QJsonDocument(json).toJson()) : QString()](
                                 Library& library) { library.setSetting(unfinishedSetting, text); });
}

void TuningPanel::startOrCancel() {
    setRole(m_status, "quiet");
    if (m_tuner.isRunning()) {
        m_status->setText(tr("Stopping…"));
        m_tuner.cancel();
        return;
    }
    if (!m_canResume) {
        std::ranges::for_each(m_charts, &Chart::clear);
    }
    delete std::exchange(m_trial, nullptr);
    m_candidate.reset();
    m_status->setText(tr("Gathering the pictures…"));
    rememberUnfinished(true);
    m_tuner.start(request());
    showState();
}

void TuningPanel::showProgress(const TuningProgress& progress) {
    m_status->setText(progress.share < 1 ? tr("Training %1%. You can go on reading.").arg(qRound(100 * progress.share))
                                         : tr("Trying both models on the held-out patients…"));
    for (const auto& [chart, values] :
         {std::pair(m_charts[0], &progress.losses), std::pair(m_charts[1], &progress.accuracies),
          std::pair(m_charts[2], &progress.weights)}) {
        for (const auto& [task, value] : *values) {
            chart->add(taskName(task), {progress.share, value});
        }
    }
}

void TuningPanel::showEnd(const QString& status, const std::optional<TuningResult>& result) {
    m_status->setText(status);
    if (result) {
        m_canResume = false;
        m_candidate = {request().kind, result->file};
        m_trial = makeTrialView(*result, request().kind);
        m_column->insertWidget(m_column->count() - 2, m_trial);
    }
    showState();
}

void TuningPanel::showState() {
    const bool running = m_tuner.isRunning();
    for (QComboBox* box : {m_kind, m_source, m_length}) {
        box->setEnabled(!running);
    }
    const QString start = m_canResume ? tr("Resume") : tr("Start");
    m_start->setText(running ? tr("Cancel") : start);
    setRole(m_start, running || m_candidate ? "" : "primary");
    m_adopt->setVisible(m_candidate.has_value());
    m_charts[2]->setVisible(request().kind == ModelKind::Capsule);
}

} // namespace enteron
