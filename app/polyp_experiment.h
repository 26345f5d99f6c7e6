#pragma once

#include "analysis/polyps/operating_point.h"
#include "app/commands.h"
#include "app/network_options.h"

#include <QCoreApplication>

namespace enteron {

/// The polyp side of `train` and `evaluate`.
class PolypExperiment {
    Q_DECLARE_TR_FUNCTIONS(PolypExperiment)

public:
    void addOptions(CLI::App& command);

    /// By --kind, or else by the list's columns.
    [[nodiscard]] bool appliesTo(const QString& data) const;

    /// Cross-validates, then trains on everything and calibrates out of fold.
    [[nodiscard]] ExitCode train(const QString& data, const NetworkOptions& network, PolypCard card,
                                 const QString& output) const;
    /// Cross-validates a design if --folds is given, and else measures `model` or the scores of --predictions.
    [[nodiscard]] ExitCode evaluate(const QString& data, const NetworkOptions& network, const ModelChoice& model,
                                    const QString& predictions) const;

private:
    [[nodiscard]] std::vector<PolypSample> load(const QString& data) const;
    [[nodiscard]] PolypTrainingOptions trainingOptions(const NetworkOptions& network, DeviceChoice device) const;

    QString m_kind;
    QString m_work;
    PolypSelection m_selection;
    std::optional<int> m_folds;
    std::optional<int> m_steps;
    std::optional<bool> m_decoder;
    int m_routing = 3;
};

} // namespace enteron
