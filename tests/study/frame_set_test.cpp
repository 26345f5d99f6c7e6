#include "study/frame_set.h"
#include "tests/support/suite.h"

#include <bitset>
#include <random>

namespace enteron::test {
namespace {

using Bits = std::bitset<64>;

FrameSet randomSet(std::mt19937& random, Bits& bits) {
    std::vector<FrameRange> ranges(random() % 8);
    for (FrameRange& range : ranges) {
        range.first = static_cast<int>(random() % 55);
        range.last = range.first + static_cast<int>(random() % 10) - 1;
        for (int frame = range.first; frame <= range.last; ++frame) {
            bits.set(frame);
        }
    }
    return FrameSet(ranges);
}

Bits bitsOf(const FrameSet& set) {
    Bits bits;
    for (int frame = 0; frame < 64; ++frame) {
        bits[frame] = set.contains(frame);
    }
    return bits;
}

} // namespace

class FrameSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itBehavesAsASetOfNumbers() {
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            Bits first;
            Bits second;
            const FrameSet one = randomSet(random, first);
            const FrameSet other = randomSet(random, second);
            QCOMPARE(one.count(), first.count());
            QVERIFY(bitsOf(one.united(other)) == (first | second));
            QVERIFY(bitsOf(one.without(other)) == (first & ~second));
            QVERIFY(one.restOf(64).restOf(64) == one);
            QVERIFY(FrameSet::fromText(one.toText()) == one);
        }
    }
};

const Registered<FrameSetTest> frameSetTest;

} // namespace enteron::test

#include "frame_set_test.moc"
