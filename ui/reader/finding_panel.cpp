#include "ui/reader/finding_panel.h"

#include "drawing/style.h"
#include "study/terms.h"
#include "ui/common/widgets.h"

namespace enteron {

FindingPanel::FindingPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions)
    : m_study(study), m_annotator(annotator), m_list(new CardList(study)),
      m_noteField(new AutosaveField(m_note,
                                    [this](const QString& text) {
                                        m_annotator.setNote(text);
                                        return text;
                                    })),
      m_editor(makeEditor(actions)) {
    m_list->setAccessibleName(tr("Findings"));
    m_list->setEmptyText(tr("No findings yet. Drag a box on the picture, press F, or accept a suggestion."));
    auto* column = makeLayout<QVBoxLayout>(this, 0, 0);
    column->addWidget(m_list, 1);
    column->addWidget(m_editor);

    connect(m_list, &CardList::chosen, this, [this, &player](const QString& id) {
        m_annotator.select(id);
        if (const Finding* finding = m_annotator.selected()) {
            player.pause();
            player.seek(finding->keyFrame);
        }
    });
    connect(m_label, &QComboBox::activated, this, [this] { m_annotator.setTerm(m_label->currentData().toString()); });
    connect(&study, &OpenStudy::flushRequested, m_noteField, &AutosaveField::flush);
    connect(&annotator, &Annotator::selectionAboutToChange, m_noteField, &AutosaveField::flush);
    connect(&annotator, &Annotator::selectionChanged, this, &FindingPanel::showSelected);
    connect(&study, &OpenStudy::readingChanged, this, &FindingPanel::showFindings);
    showFindings();
}

QWidget* FindingPanel::makeEditor(const Actions& actions) {
    for (const QString& code : termCodes()) {
        m_label->addItem(termName(code), code);
    }
    m_label->setObjectName("findingLabel");
    m_label->setAccessibleName(tr("Label"));
    m_label->setToolTip(toolTipOf(actions.chooseLabel));
    m_label->setMaxVisibleItems(16);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_note->setObjectName("findingNote");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Note (N)"));
    m_note->setFixedHeight(62);

    auto* top = new QHBoxLayout;
    top->addWidget(m_label, 1);
    top->addWidget(buttonFor(actions.deleteFinding, tr("Delete")));
    auto* range = new QHBoxLayout;
    range->addWidget(buttonFor(actions.startHere, tr("Start here")));
    range->addWidget(buttonFor(actions.endHere, tr("End here")));
    range->addWidget(buttonFor(actions.useAsKeyImage, tr("Key image")));
    auto* editor = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(editor, 12, 8);
    column->addLayout(top);
    column->addWidget(m_note);
    column->addLayout(range);
    return editor;
}

void FindingPanel::showFindings() {
    std::vector<Card> cards;
    for (const Finding& finding : m_study.reading().findings) {
        const QString place = m_study.reading().details.clock.position(finding.frames);
        cards.push_back({.key = finding.id,
                         .thumbnailFrame = finding.keyFrame,
                         .colour = termColour(finding.term),
                         .title = termName(finding.term),
                         .subtitle = finding.note.isEmpty() ? place : place + " · " + finding.note.simplified(),
                         .badge = QString::number(cards.size() + 1)});
    }
    m_list->setCards(std::move(cards));
    showSelected();
}

void FindingPanel::showSelected() {
    const Finding* finding = m_annotator.selected();
    m_editor->setVisible(m_annotator.hasSelection());
    m_list->setCurrentKey(m_annotator.selectedId());
    m_label->setCurrentIndex(m_label->findData(finding != nullptr ? finding->term : unlabelledTerm));
    m_noteField->show(finding != nullptr ? finding->note : QString());
}

void FindingPanel::chooseLabel() {
    if (m_editor->isVisible()) {
        m_label->showPopup();
    }
}

void FindingPanel::writeNote() {
    if (m_editor->isVisible()) {
        m_note->setFocus();
        m_note->moveCursor(QTextCursor::End);
    }
}

} // namespace enteron
