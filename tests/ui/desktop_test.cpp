#include "study/language.h"
#include "tests/support/desk.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QMenuBar>
#include <QTableWidget>

namespace enteron::test {
namespace {

void changeSettings(Desk& desk, int languageSteps, int themeSteps) {
    const QPointer before(&desk.window());
    Desk::press(Qt::Key_Comma, Qt::ControlModifier);
    Desk::dialog();
    for (const int steps : {languageSteps, themeSteps}) {
        for (int step = 0; step < steps; ++step) {
            Desk::press(Qt::Key_Down);
        }
        Desk::press(Qt::Key_Tab);
    }
    QTest::keyClick(Desk::dialog(), Qt::Key_Return);
    Desk::waitUntil([&] { return before.isNull(); });
    desk.activate();
    desk.waitForAnalysis();
}

QString describe(const QWidget* widget) {
    return widget == nullptr ? QString()
                             : describe(widget->parentWidget()) + u'/' + widget->metaObject()->className() + u' ' +
                                   widget->objectName();
}

/// Tabs once around the window. Returns what has no name, and each step that goes up without going right.
QStringList faultsOfTabbingThrough(QWidget* window) {
    QStringList faults;
    QList<QWidget*> stops;
    for (Desk::press(Qt::Key_Tab); window->focusWidget() != nullptr && !stops.contains(window->focusWidget());
         Desk::press(Qt::Key_Tab)) {
        stops << window->focusWidget();
    }
    const auto placeOf = [window](const QWidget* widget) {
        return QRect(widget->mapTo(window, QPoint()), widget->size());
    };
    QStringList backwards;
    for (qsizetype i = 0; i < stops.size(); ++i) {
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(stops[i]);
        // Qt gives a combo box's value for its name, and leaves the rest to its label.
        const bool hasName =
            qobject_cast<QComboBox*>(stops[i]) != nullptr
                ? !stops[i]->accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty()
                : !accessible->text(QAccessible::Name).isEmpty();
        if (!hasName) {
            faults << "no name: " + describe(stops[i]);
        }
        const QRect from = placeOf(stops[i]);
        const QRect to = placeOf(stops[(i + 1) % stops.size()]);
        if (to.left() < from.right() &&
            (to.bottom() < from.top() || (to.top() < from.bottom() && to.right() < from.left()))) {
            backwards << "backwards after " + describe(stops[i]);
        }
    }
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->window() == window &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && std::ranges::none_of(stops, [&](QWidget* stop) {
                return widget->isAncestorOf(stop) || stop->isAncestorOf(widget);
            })) {
            faults << "not reached: " + describe(widget);
        }
    }
    return backwards.size() > 1 ? faults + backwards : faults; // One goes back to the start.
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useLanguage(); }

    void theWindowAndTheReportSpeakGermanAndSpanish() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 1);
        Desk desk(folder.path());
        desk.waitForAnalysis();
        desk.study()->edit([](Reading& reading) { reading.details.date = {2024, 12, 24}; });
        const QList<QStringList> expected{{"Datei", "29.02.1960", "24.12.2024", "Ulkus", "Modell"},
                                          {"Archivo", "29 feb 1960", "24 dic 2024", "Úlcera", "modelo"}};
        for (const QStringList& words : expected) {
            changeSettings(desk, &words == &expected.front() ? 2 : 1, 0);
            QCOMPARE(desk.window().menuBar()->actions().front()->iconText(), words[0]);
            VERIFY_CONTAINS(desk.textOf("patientBanner"), words[1]);
            QCOMPARE(QLocale().toString(0.5), "0,5");
            VERIFY_CONTAINS(translationNotice(), words[4]);
            desk.save(Qt::Key_E, Qt::ControlModifier, folder.filePath(words[0] + ".pdf"));
            const QString report = pdfPages(folder.filePath(words[0] + ".pdf")).join(u' ');
            for (const QString& word : words.mid(1) + QStringList{translationNotice()}) {
                VERIFY_CONTAINS(report, word);
            }
            desk.save(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier, folder.filePath(words[0] + ".csv"));
            VERIFY_CONTAINS(contentsOf(folder.filePath(words[0] + ".csv")), "1,1,ulcer,");
        }
    }

    void theThemeAndTheLayoutAreRemembered() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 0);
        {
            Desk desk(folder.path());
            desk.waitForAnalysis();
            QCOMPARE_LT(desk.window().grab().toImage().pixelColor(600, 10).lightness(), 60);
            changeSettings(desk, 0, 1);
            Desk::press(Qt::Key_F7);
        }
        Desk desk(folder.path());
        desk.waitForAnalysis();
        QCOMPARE_GT(desk.window().grab().toImage().pixelColor(600, 10).lightness(), 200);
        Desk::waitUntil([&] { return desk.player().tiles().size() == 4; });
    }

    void recentStudiesAreListedLastReadFirst() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 0);
        Desk desk(folder.path());
        desk.waitForAnalysis();
        desk.window().workspace().importFiles({practiceFolder()});
        Desk::waitUntil(
            [&] { return desk.window().workspace().worklist().front().openedAt.isValid() && desk.study()->id() == 2; });
        Desk::press(Qt::Key_F, Qt::AltModifier);
        Desk::press(Qt::Key_Y);
        Desk::waitUntil([] { return QApplication::activePopupWidget()->actions().size() == 2; });
        VERIFY_CONTAINS(QApplication::activePopupWidget()->actions().back()->text(), "Quimby");
        Desk::press(Qt::Key_2);
        Desk::waitUntil([&] { return desk.study()->id() == 1; });
    }

    void aDamagedLibraryIsRestoredFromTheWindow() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 2);
        {
            const Desk first(folder.path());
            Desk::waitUntil([&] { return !Backups(folder.path()).list().empty(); });
        }
        cutShort(folder.filePath(Library::databaseName), 0.5);
        Desk desk(folder.path());
        Desk::waitUntil([&] { return desk.messages().contains("is damaged"); });
        const QPointer before(&desk.window());
        Desk::press(Qt::Key_U, Qt::ControlModifier | Qt::ShiftModifier);
        QWidget* backups = Desk::dialog();
        Desk::waitUntil([&] { return backups->findChild<QTableWidget*>()->rowCount() == 1; });
        Desk::press(Qt::Key_R, Qt::AltModifier);
        Desk::waitUntil([&] { return Desk::dialog() != backups; });
        Desk::press(Qt::Key_R, Qt::AltModifier);
        Desk::waitUntil([&] { return before.isNull() && desk.hasWindow(); });
        desk.waitForAnalysis();
        QCOMPARE(desk.reading().findings.size(), 2);
        QCOMPARE(desk.messages(), "");
    }

    void everyControlHasANameAndTabReachesItInOrder() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 1);
        Desk desk(folder.path());
        desk.waitForAnalysis();
        QStringList faults;
        for (const Qt::Key page : {Qt::Key_2, Qt::Key_1, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            Desk::press(page, Qt::ControlModifier);
            Desk::waitUntil([&] { return page != Qt::Key_4 || !desk.study()->map().key.isEmpty(); });
            QCoreApplication::processEvents();
            faults << faultsOfTabbingThrough(&desk.window());
        }
        for (const Qt::Key key : {Qt::Key_Comma, Qt::Key_U, Qt::Key_T, Qt::Key_K, Qt::Key_X, Qt::Key_H, Qt::Key_R}) {
            Desk::press(key, key == Qt::Key_Comma ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier);
            faults << faultsOfTabbingThrough(Desk::dialog());
            desk.closeDialog(Qt::Key_Escape);
        }
        desk.window().workspace().importStills({{{.name = "a", .path = filesIn(practiceFolder()).front()}}}, {});
        Desk::waitUntil([&] { return desk.study()->id() == 2; });
        Desk::press(Qt::Key_P);
        desk.settle();
        for (const Qt::Key page : {Qt::Key_3, Qt::Key_H, Qt::Key_U, Qt::Key_5}) {
            Desk::press(page, Qt::ControlModifier);
            QCoreApplication::processEvents();
            faults << faultsOfTabbingThrough(&desk.window());
        }
        faults.removeDuplicates();
        for (const QString& fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QCOMPARE(faults.size(), 0);
    }
};

const Registered<DesktopTest> desktopTest;

} // namespace enteron::test

#include "desktop_test.moc"
