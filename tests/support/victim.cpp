// Works on a library until it is killed.
//   victim edit LIBRARY: makes findings in the real window by key, and prints each one's id once the window shows it.
//   victim migrate LIBRARY SCRIPTS: opens the library with those migrations.
#include "tests/support/desk.h"

#include <iostream>

namespace enteron::test {
namespace {

[[noreturn]] void edit(const QString& library) {
    Desk desk(library);
    Desk::waitUntil([&] { return desk.shownFrame() >= 0; });
    QObject::connect(desk.study(), &OpenStudy::readingChanged, qApp, [&] {
        for (const Finding& finding : desk.reading().findings) {
            std::cout << finding.id.toStdString() << ' ';
        }
        std::cout << '\n' << std::flush;
    });
    for (int frame = 0;; frame = (frame + 7) % 200) {
        desk.player().seek(frame);
        desk.waitForFrame(frame);
        Desk::press(Qt::Key_F);
        if (frame % 3 == 0) { // The others queue up behind it.
            desk.settle();
        }
    }
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    try {
        if (arguments.value(1) == "edit") {
            enteron::test::edit(arguments.value(2));
        }
        const enteron::Library library(arguments.value(2), arguments.value(3));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
