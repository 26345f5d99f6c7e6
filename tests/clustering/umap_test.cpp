#include "clustering/neighbours.h"
#include "clustering/umap.h"
#include "tests/support/suite.h"

#include <dlfcn.h>
#include <omp.h>

#include <random>

namespace enteron::test {
namespace {

/// Point N belongs to blob N % `count`.
Matrix blobs(std::size_t points, std::size_t count, std::size_t columns) {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    std::vector<float> centres(count * columns);
    for (std::size_t i = 0; i < centres.size(); ++i) {
        // On a circle in the first two columns, so that they are apart in any number of them.
        const float angle =
            6.283F * static_cast<float>(i / columns) / static_cast<float>(count); // NOLINT(bugprone-integer-division)
        centres[i] = i % columns < 2
                         ? 4.0F * static_cast<float>(count) * std::cos(angle + 1.571F * static_cast<float>(i % columns))
                         : 3 * normal(random);
    }
    Matrix matrix{columns, std::vector<float>(points * columns)};
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
        matrix.values[i] = centres[i % centres.size()] + normal(random);
    }
    return matrix;
}

Embedding mapped(const Matrix& features, const UmapOptions& options = {}) {
    return umap(features, options).value_or(Embedding());
}

} // namespace

class UmapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void faissLeavesLibTorchItsThreads() {
        const auto threadsOfMkl = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "MKL_Get_Max_Threads"));
        QVERIFY(threadsOfMkl != nullptr);
        QVERIFY(threadsOfMkl() > 1 || omp_get_max_threads() == 1);
    }

    void neighboursAreNearlyAllExact() {
        const Matrix points = blobs(6000, 7, 6);
        const NeighbourLists found = nearestNeighbours(points, 14);
        int hits = 0;
        for (std::size_t point = 0; point < 200; ++point) {
            QVERIFY(std::ranges::is_sorted(found.of(point), {}, &Neighbour::distance));
            for (const Neighbour& exact : nearestTo(points, points.row(point), 15)) {
                hits += static_cast<int>(std::ranges::count(found.of(point), exact.index, &Neighbour::index));
            }
        }
        QVERIFY2(hits > 0.97 * 200 * 14 && hits <= 200 * 14, qPrintable(QString::number(hits)));
    }

    void blobsAreFoundAndLieApart_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("dimensions");
        QTest::newRow("five") << 5 << 64 << 2;
        QTest::newRow("twenty in 3D") << 20 << 32 << 3;
        QTest::newRow("three flat ones") << 3 << 2 << 2;
    }

    void blobsAreFoundAndLieApart() {
        QFETCH(int, count);
        QFETCH(int, columns);
        QFETCH(int, dimensions);
        const Embedding map = mapped(blobs(1200, count, columns), {.dimensions = static_cast<std::size_t>(dimensions)});
        QCOMPARE(map.positions.columns, dimensions);
        QCOMPARE(std::ranges::max(map.clusters.numbers), count - 1);
        const NeighbourLists onMap = nearestNeighbours(map.positions, 5);
        for (int point = 0; point < 1200; ++point) {
            QCOMPARE(map.clusters.numbers[point], map.clusters.numbers[point % count]);
            QCOMPARE(onMap.of(point).back().index % count, point % count);
        }
    }

    void aSeedGivesOneMapAtAnyThreadCount() {
        const Matrix features = blobs(4500, 4, 16);
        const int threads = omp_get_max_threads();
        omp_set_num_threads(1);
        const Embedding alone = mapped(features);
        omp_set_num_threads(5);
        const Embedding shared = mapped(features);
        omp_set_num_threads(threads);
        QVERIFY(alone == shared);
        QVERIFY(mapped(blobs(100, 2, 4)).positions != mapped(blobs(100, 2, 4), {.seed = 2}).positions);
    }

    void anyNumberOfRowsGetsAPlace() {
        for (const std::size_t rows : {0, 1, 2, 3, 4, 15, 16, 33}) {
            for (const std::size_t columns : {1, 2, 128}) {
                const Embedding map = mapped(blobs(rows, 2, columns), {.dimensions = 2 + rows % 2});
                QCOMPARE(map.positions.rows(), rows);
                QCOMPARE(map.clusters.numbers.size(), rows);
                QVERIFY(std::ranges::all_of(map.positions.values, [](float value) { return std::abs(value) < 1000; }));
            }
        }
    }

    void thousandsOfIdenticalRowsShareOnePlace() {
        Matrix features = blobs(300, 3, 8);
        for (int copy = 0; copy < 8 * 6000; ++copy) {
            features.values.push_back(features.values[8 + copy % 8]);
        }
        const Embedding map = mapped(features);
        QVERIFY(std::ranges::equal(map.positions.row(1), map.positions.row(6299)));
        QCOMPARE(map.clusters.numbers[1], 0);
        QCOMPARE(std::ranges::max(map.clusters.numbers), 2);
        QCOMPARE(mapped({8, std::vector(40'000, 1.0F)}).clusters.numbers, std::vector(5000, 0));
    }

    void thousandsOfCommunitiesMergeIntoTheirBlobs() {
        std::vector<int> communities(3000);
        std::ranges::iota(communities, 0);
        const Clusters clusters = clustersOf(blobs(3000, 3, 16), communities);
        QCOMPARE(std::ranges::max(clusters.numbers), 2);
        QCOMPARE(clusters.numbers[2999], clusters.numbers[2]);
    }

    void itReportsProgressAndStops() {
        const std::stop_source stop;
        std::size_t rowsSeen = 0;
        const auto report = [&](double share, const Embedding& soFar) {
            rowsSeen = soFar.positions.rows();
            if (share > 0) {
                stop.request_stop();
            }
        };
        QVERIFY(!umap(blobs(500, 2, 4), {}, report, stop.get_token()));
        QCOMPARE(rowsSeen, 500);
    }

    void aValueThatIsNoNumberIsNamed() {
        Matrix features = blobs(10, 2, 4);
        features.row(7)[1] = std::nanf("");
        VERIFY_CONTAINS(thrownBy([&] { mapped(features); }), "Row 7");
    }
};

const Registered<UmapTest> umapTest;

} // namespace enteron::test

#include "umap_test.moc"
