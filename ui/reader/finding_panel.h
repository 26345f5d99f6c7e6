#pragma once

#include "ui/actions.h"
#include "ui/common/autosave_field.h"
#include "ui/reader/annotator.h"
#include "ui/reader/card_list.h"

#include <QComboBox>
#include <QLabel>

namespace enteron {

/// The reader's findings in the order of the recording, and the selected one's label and note.
class FindingPanel : public QWidget {
    Q_OBJECT

public:
    FindingPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions);

    [[nodiscard]] CardList* list() const { return m_list; }
    void chooseLabel();
    void nextGrade();
    void writeNote();
    void focusFilter() { m_filter->setFocus(); }

private:
    QWidget* makeEditor(const Actions& actions);
    void showFindings();
    void showSelected();
    void alsoSelect(const QStringList& ids);

    OpenStudy& m_study;
    Annotator& m_annotator;
    CardList* m_list;
    QLineEdit* m_filter = new QLineEdit;
    QComboBox* m_label = new QComboBox;
    QComboBox* m_grade = new QComboBox;
    QLabel* m_several;
    QPlainTextEdit* m_note = new QPlainTextEdit;
    AutosaveField* m_noteField;
    QWidget* m_editor;
};

} // namespace enteron
