#include "learning/tensor/gpu_failover.h"
#include "tests/support/suite.h"

#include <c10/util/Exception.h>

namespace enteron::test {

/// With LibTorch's own errors, thrown where a GPU would throw them.
class GpuFailoverTest : public QObject {
    Q_OBJECT

    QStringList m_said;

private Q_SLOTS:
    void init() {
        m_said.clear();
        listenForGpuFailure([this](const std::string& message) { m_said << QString::fromStdString(message); });
    }
    void cleanup() { listenForGpuFailure({}); }

    void theBatchShrinksUntilItFitsAndStaysSo() {
        GpuFailover failover(Device::Cuda, 64, 4);
        std::vector<std::int64_t> tried;
        const auto work = [&](Device, std::int64_t, std::int64_t count) {
            tried.push_back(count);
            TORCH_CHECK_WITH(OutOfMemoryError, count <= 20, "CUDA out of memory");
        };
        failover.run(40, work);
        failover.run(15, work);
        QCOMPARE(tried, (std::vector<std::int64_t>{40, 20, 20, 15}));
        QVERIFY(failover.device() == Device::Cuda && m_said.isEmpty());
    }

    void afterAFailureTheCpuDoesTheRestAndThatIsSaidOnce() {
        GpuFailover failover(Device::Cuda, 3, 2);
        QString done;
        failover.run(8, [&](Device device, std::int64_t first, std::int64_t count) {
            TORCH_CHECK(device == Device::Cpu || first == 0, "CUDA error: fallen off the bus\nand a backtrace");
            done += QString("%1 %2+%3, ").arg(deviceName(device)).arg(first).arg(count);
        });
        QCOMPARE(done, "CUDA 0+3, CPU 3+2, CPU 5+2, CPU 7+1, ");
        QCOMPARE(m_said,
                 QStringList{"The GPU failed, and the work goes on on the CPU: CUDA error: fallen off the bus"});
        VERIFY_CONTAINS(thrownBy([&] { failover.run(1, [](auto...) { TORCH_CHECK(false, "no GPU's fault"); }); }),
                        "no GPU's fault");
    }
};

const Registered<GpuFailoverTest> gpuFailoverTest;

} // namespace enteron::test

#include "gpu_failover_test.moc"
