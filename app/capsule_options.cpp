#include "app/capsule_options.h"

#include <QCoreApplication>

namespace enteron {
namespace {

struct Training {
    Q_DECLARE_TR_FUNCTIONS(Training)
};

} // namespace

void EpochOptions::addTo(CLI::App& command) {
    command.add_option("--epochs", epochs)->check(CLI::Range(1, 100'000));
    command.add_option("--decay-every", epochsPerDecay, "For alexnet: epochs until the rate falls to a tenth")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
}

void applyTo(TrainingOptions& options, const NetworkOptions& network, const EpochOptions& epochs) {
    options.architecture.encoder = network.encoder;
    const bool paper = options.architecture.followsThePaper();
    const InputSize size = network.size.value_or(InputSize{paper ? 400 : 224});
    if (size.width != size.height) {
        throw CLI::ValidationError("--size", "a capsule model's input is square");
    }
    options.architecture.inputSide = size.width;
    options.pretrained = network.pretrained;
    options.epochs = epochs.epochs.value_or(paper ? 300 : options.epochs);
    options.epochsPerDecay = epochs.epochsPerDecay;
    options.batchSize = network.batchSize.value_or(paper ? 64 : options.batchSize);
    options.learningRate = network.learningRate.value_or(paper ? 0.01 : options.learningRate);
    options.seed = network.seed;
    options.device = resolveDevice(network.device);
}

void showProgress(ProgressLine& line, const TrainingProgress& progress) {
    QStringList parts{
        Training::tr("Epoch %1, step %2 of %3").arg(progress.epoch).arg(progress.step).arg(progress.steps)};
    for (const TaskProgress& task : progress.tasks) {
        parts << Training::tr("%1: loss %2, accuracy %3, weight %4")
                     .arg(QString::fromStdString(task.task))
                     .arg(task.loss, 0, 'f', 3)
                     .arg(task.accuracy, 0, 'f', 2)
                     .arg(task.weight, 0, 'f', 2);
    }
    if (progress.validationAuc) {
        parts << Training::tr("validation AUC %1").arg(*progress.validationAuc, 0, 'f', 4);
        line.clear();
        printMessage(parts.join(" · "));
    } else {
        line.show(parts.first(2).join(" · "));
    }
}

} // namespace enteron
