#pragma once

#include "ui/actions.h"
#include "ui/models/chart.h"
#include "ui/models/tuner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace enteron {

/// Sets up a fine-tuning, shows its curves, and then the comparison from which the user adopts the model or not.
class TuningPanel : public QWidget {
    Q_OBJECT

public:
    TuningPanel(Workspace& workspace, const Actions& actions);

Q_SIGNALS:
    void adopted(ModelKind kind, const QString& file);

private:
    QLayout* makeControls(const Actions& actions);
    [[nodiscard]] Tuner::Request request() const;
    void askForFolder();
    void useFolder(const QString& folder);
    void startOrCancel();
    void restore(const QJsonObject& unfinished);
    void rememberUnfinished(bool unfinished);
    void showProgress(const TuningProgress& progress);
    void showEnd(const QString& status, const std::optional<TuningResult>& result);
    void showState();

    Workspace& m_workspace;
    Tuner m_tuner;
    QComboBox* m_kind = new QComboBox;
    QComboBox* m_source = new QComboBox;
    QComboBox* m_length = new QComboBox;
    QPushButton* m_start = nullptr;
    QPushButton* m_adopt = nullptr;
    QLabel* m_status;
    std::array<Chart*, 3> m_charts;
    QVBoxLayout* m_column;
    QWidget* m_trial = nullptr;
    /// What the controls show was begun and not finished.
    bool m_canResume = false;
    std::optional<std::pair<ModelKind, QString>> m_candidate;
};

} // namespace enteron
