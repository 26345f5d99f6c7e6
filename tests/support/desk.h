#pragma once

#include "ui/desktop/desktop.h"
#include "ui/reader/reader_page.h"

#include <QApplication>
#include <QPushButton>
#include <QTest>

#include <source_location>

namespace enteron::test {

/// Generous, for the sanitizers.
constexpr int patienceMs = 180'000;

/// The real window on a library, with a keyboard and a mouse.
class Desk {
public:
    explicit Desk(const QString& library, const QStringList& files = {}, const QString& reader = "Test Reader") {
        // Each library has preferences of its own.
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(qEnvironmentVariable("TEST_PREFERENCES") + library));
        m_desktop = std::make_unique<Desktop>(library, ModelChoice(), files, reader);
        if (!reader.isEmpty()) {
            activate();
        }
    }

    MainWindow& window() { return *m_desktop->window(); }
    /// False while a backup is being restored.
    bool hasWindow() { return m_desktop->window() != nullptr; }
    OpenStudy* study() { return window().workspace().study(); }
    const Reading& reading() { return study()->reading(); }
    Player& player() { return find<ReaderPage>()->player(); }
    /// −1 while there is none.
    int shownFrame() { return study() != nullptr ? player().frame().value_or(-1) : -1; }
    QString textOf(const QString& label) { return find<QLabel>(label)->text(); }
    QString messages() { return find<QFrame>("messageBar")->findChild<QLabel*>()->text(); }

    /// The visible one, if there are several.
    template <typename Widget>
    Widget* find(const QString& name = {}) {
        const QList<Widget*> all = window().findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return visible != all.end() ? *visible : all.value(0);
    }

    /// Throws if it never holds, which fails the test.
    static void waitUntil(const std::function<bool()>& holds,
                          const std::source_location& where = std::source_location::current()) {
        if (!QTest::qWaitFor(holds, patienceMs)) {
            QTest::qFail("waited in vain", where.file_name(), static_cast<int>(where.line()));
            throw std::runtime_error("waited in vain");
        }
    }

    void waitForFrame(int frame, const std::source_location& where = std::source_location::current()) {
        waitUntil([&] { return shownFrame() == frame; }, where);
    }

    void waitForAnalysis() {
        waitUntil([this] { return study() != nullptr && study()->track().complete && shownFrame() >= 0; });
    }

    /// Until every edit so far is committed and shown.
    void settle() {
        waitUntil([this] { return study()->isSettled(); });
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(keyboardOwner(), key, modifiers);
    }

    static void type(const QString& text) {
        for (const QChar character : text) {
            const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
            QTest::sendKeyEvent(QTest::Click, keyboardOwner(), key, QString(character), Qt::NoModifier);
        }
    }

    void goToFrame(int frame) {
        press(Qt::Key_G);
        answerDialog(QString::number(frame));
        waitForFrame(frame);
    }

    /// Types into the dialog that is opening, and confirms it.
    void answerDialog(const QString& text, bool returnsToWindow = true) {
        dialog();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
        press(Qt::Key_Return);
        if (returnsToWindow) {
            waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
            activate();
        }
    }

    /// Waits for a dialog, and returns it.
    static QWidget* dialog() {
        waitUntil([] {
            return QApplication::activeModalWidget() != nullptr && QApplication::activeModalWidget()->isActiveWindow();
        });
        return QApplication::activeModalWidget();
    }

    /// Presses a key that closes the dialog that is opening.
    void closeDialog(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        dialog();
        press(key, modifiers);
        waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
        activate();
    }

    /// Opens a drop-down list with its key, and chooses the entry that begins so.
    void choose(Qt::Key key, const QString& start) {
        QTest::qWait(QApplication::keyboardInputInterval() + 20); // Or the letters would add to the last choice's.
        press(key);
        type(start);
        press(Qt::Key_Return);
        activate();
        settle();
    }

    /// Through the file dialog that this key opens.
    void save(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& path) {
        press(key, modifiers);
        answerDialog(path);
        waitUntil([&] { return textOf("notice").contains(path); });
    }

    void identifyPatient() {
        press(Qt::Key_I, Qt::ControlModifier);
        for (const char* text : {"Test, Jürgen", "TEST-001", "29.2.1960"}) {
            type(text);
            press(Qt::Key_Tab);
        }
        settle();
    }

    /// In fractions of the picture.
    template <typename View = FrameView>
    void drag(QPointF from, QPointF to) {
        auto* view = find<View>();
        const auto at = [area = view->pictureArea()](QPointF fraction) {
            return (area.topLeft() + QPointF(fraction.x() * area.width(), fraction.y() * area.height())).toPoint();
        };
        QTest::mousePress(view, Qt::LeftButton, {}, at(from));
        QTest::mouseMove(view, at(to));
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(to));
    }

    /// Does a window manager's job of giving the keyboard back after a dialog or a pop-up.
    void activate() {
        QCoreApplication::processEvents();
        window().activateWindow();
        waitUntil([this] { return window().isActiveWindow(); });
    }

private:
    static QWidget* keyboardOwner() {
        for (QWidget* owner : {QApplication::activePopupWidget(), QApplication::focusWidget()}) {
            if (owner != nullptr) {
                return owner->focusWidget() != nullptr ? owner->focusWidget() : owner;
            }
        }
        return QApplication::activeWindow();
    }

    std::unique_ptr<Desktop> m_desktop;
};

} // namespace enteron::test
