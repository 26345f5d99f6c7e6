#pragma once

#include "ui/actions.h"
#include "ui/common/autosave_field.h"
#include "ui/reader/annotator.h"
#include "ui/reader/card_list.h"

#include <QComboBox>

namespace enteron {

/// The reader's findings in the order of the recording, and the selected one's label and note.
class FindingPanel : public QWidget {
    Q_OBJECT

public:
    FindingPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions);

    [[nodiscard]] CardList* list() const { return m_list; }
    void chooseLabel();
    void writeNote();

private:
    QWidget* makeEditor(const Actions& actions);
    void showFindings();
    void showSelected();

    OpenStudy& m_study;
    Annotator& m_annotator;
    CardList* m_list;
    QComboBox* m_label = new QComboBox;
    QPlainTextEdit* m_note = new QPlainTextEdit;
    AutosaveField* m_noteField;
    QWidget* m_editor;
};

} // namespace enteron
