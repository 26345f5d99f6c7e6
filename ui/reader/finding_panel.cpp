#include "ui/reader/finding_panel.h"

#include "drawing/style.h"
#include "study/terms.h"
#include "study/transit.h"
#include "ui/common/widgets.h"

namespace enteron {

FindingPanel::FindingPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions)
    : m_study(study), m_annotator(annotator), m_list(new CardList(study)), m_several(plainLabel({}, "quiet")),
      m_noteField(new AutosaveField(m_note,
                                    [this](const QString& text) {
                                        m_annotator.setNote(text);
                                        return text;
                                    })),
      m_editor(makeEditor(actions)) {
    m_list->setAccessibleName(tr("Findings"));
    m_filter->setObjectName("findingFilter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter by label, grade, place, note or reader"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFocusPolicy(Qt::ClickFocus);
    auto* top = makeLayout<QHBoxLayout>(nullptr, 8, 0);
    top->addWidget(m_filter);
    auto* column = makeLayout<QVBoxLayout>(this, 0, 0);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addWidget(m_editor);

    connect(m_list, &CardList::chosen, this, [this, &player](const QString& id) {
        m_annotator.select(id);
        if (const Finding* finding = m_annotator.selected()) {
            player.jumpTo(finding->keyFrame);
        }
    });
    connect(m_list, &CardList::alsoChosen, this, &FindingPanel::alsoSelect);
    // Nothing that is out of sight stays selected.
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_annotator.select({});
        showFindings();
    });
    connect(&annotator, &Annotator::placed, this, [this] {
        const QSignalBlocker quiet(m_filter);
        m_filter->clear();
    });
    connect(m_grade, &QComboBox::activated, this, [this] { m_annotator.setGrade(m_grade->currentData().toString()); });
    connect(m_label, &QComboBox::activated, this, [this] { m_annotator.setTerm(m_label->currentData().toString()); });
    connect(&study, &OpenStudy::flushRequested, m_noteField, &AutosaveField::flush);
    connect(&annotator, &Annotator::selectionAboutToChange, m_noteField, &AutosaveField::flush);
    connect(&annotator, &Annotator::selectionChanged, this, &FindingPanel::showFindings);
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
    m_grade->addItem(tr("Bleeding potential not stated"), QString(""));
    for (const QString& code : gradeCodes()) {
        m_grade->addItem(gradeName(code), code);
    }
    m_grade->setAccessibleName(tr("Bleeding potential"));
    m_grade->setToolTip(toolTipOf(actions.nextGrade));
    m_grade->setFocusPolicy(Qt::NoFocus);
    m_note->setObjectName("findingNote");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Note (N)"));
    m_note->setFixedHeight(50);

    auto* top = new QHBoxLayout;
    top->addWidget(m_label, 1);
    top->addWidget(buttonFor(actions.deleteFinding, tr("Delete")));
    auto* range = new QHBoxLayout;
    range->addWidget(buttonFor(actions.startHere, tr("Start")));
    range->addWidget(buttonFor(actions.endHere, tr("End")));
    range->addWidget(buttonFor(actions.useAsKeyImage, tr("Key image")));
    range->addWidget(menuButton(tr("Save"), {actions.savePicture, actions.saveClip}));
    auto* editor = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(editor, 10, 6);
    column->addWidget(m_several);
    column->addLayout(top);
    column->addWidget(m_grade);
    column->addWidget(m_note);
    column->addLayout(range);
    return editor;
}

void FindingPanel::showFindings() {
    const Reading& reading = m_study.reading();
    const TransitTimes transit(reading, m_study.study().recording.frameCount);
    const std::vector<Finding> reported = reading.reportedFindings();
    const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
    std::vector<Card> cards;
    for (const Finding& finding : reading.findings) {
        QStringList parts{finding.reader == m_study.reader() ? QString() : finding.reader,
                          reading.details.clock.position(finding.frames), finding.note.simplified(),
                          transit.locate(finding.frames.first).text()};
        parts.removeAll(QString());
        const auto number = std::ranges::find(reported, finding.id, &Finding::id) - reported.begin() + 1;
        const Card card{.key = finding.id,
                        .thumbnailFrame = finding.keyFrame,
                        .colour = termColour(finding.term),
                        .title = finding.title(),
                        .subtitle = parts.join(" · "),
                        .badge = number > std::ssize(reported) ? tr("Set aside") : QString::number(number),
                        .dimmed = number > std::ssize(reported),
                        .alsoSelected = m_annotator.selectedIds().contains(finding.id)};
        if (containsAll(card.title + u' ' + card.subtitle + u' ' + finding.reader, words) || card.alsoSelected) {
            cards.push_back(card);
        }
    }
    m_list->setCards(std::move(cards));
    m_list->setEmptyText(reading.findings.empty() ? tr("No findings yet. Drag on the picture, or press F.")
                                                  : tr("No finding fits the filter."));
    showSelected();
}

void FindingPanel::alsoSelect(const QStringList& ids) {
    QStringList all = m_annotator.selectedIds();
    if (ids.size() > 1 || all.removeAll(ids.front()) == 0) {
        all += ids;
    }
    all.removeDuplicates();
    m_annotator.selectSeveral(all);
}

void FindingPanel::nextGrade() {
    m_grade->setCurrentIndex((m_grade->currentIndex() + 1) % m_grade->count());
    m_annotator.setGrade(m_grade->currentData().toString());
}

void FindingPanel::showSelected() {
    const Finding* finding = m_annotator.selected();
    m_editor->setVisible(m_annotator.hasSelection());
    m_list->setCurrentKey(m_annotator.selectedId());
    m_label->setCurrentIndex(m_label->findData(finding != nullptr ? finding->term : unlabelledTerm));
    m_grade->setCurrentIndex(finding != nullptr ? std::max(0, m_grade->findData(finding->grade)) : 0);
    const qsizetype count = m_annotator.selectedIds().size();
    m_several->setText(tr("Label, grade and Delete act on %1 findings").arg(countText(count)));
    m_several->setVisible(count > 1);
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
