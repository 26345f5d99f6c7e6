#include "ui/polyps/polyp_panel.h"

#include "ui/common/widgets.h"

namespace enteron {
namespace {

/// In the form in which it is stored; nothing if it is no size.
std::optional<QString> parseSize(const QString& typed) {
    const double size = QString(typed).replace(u',', u'.').remove("mm").toDouble();
    if (typed.trimmed().isEmpty()) {
        return QString();
    }
    return size >= 0.5 && size <= 200 ? std::optional(QString::number(size)) : std::nullopt;
}

} // namespace

PolypPanel::PolypPanel(Triage& triage)
    : m_triage(triage), m_title(plainLabel({}, "heading")), m_vote(plainLabel({}, "heading")),
      m_voteDetail(wrappingLabel({}, "quiet")), m_strategies(wrappingLabel()), m_warning(wrappingLabel({}, "warning")),
      m_grid(makeLayout<QGridLayout>(m_form, 0, 6)) {
    m_vote->setObjectName("vote");
    m_voteDetail->setObjectName("voteDetail");
    m_strategies->setObjectName("strategies");
    m_warning->setObjectName("polypWarning");
    auto* card = new QFrame;
    card->setObjectName("voteCard");
    auto* vote = makeLayout<QVBoxLayout>(card, 9, 3);
    vote->addWidget(m_vote);
    vote->addWidget(m_voteDetail);
    vote->addWidget(wrappingLabel(cancerNotice(), "quiet"));

    m_grid->setHorizontalSpacing(8);
    for (const int column : {0, 1, 2, 3, 4, 5}) {
        m_grid->setColumnStretch(column, 1);
    }
    addRow({PolypField::Segment, PolypField::Size});
    addRow({PolypField::Paris, PolypField::Nice});
    addRow({PolypField::Call, PolypField::Confidence});
    m_grid->addWidget(m_strategies, m_grid->rowCount(), 0, 1, 6);
    m_strategies->setContentsMargins(0, 4, 0, 2);
    addRow({PolypField::Action, PolypField::Jar});
    addRow({PolypField::Histology, PolypField::Dysplasia});

    auto* column = makeLayout<QVBoxLayout>(this, 14, 10);
    column->addWidget(m_title);
    column->addWidget(card);
    column->addWidget(m_warning);
    column->addWidget(m_form);
    column->addStretch();
    connect(&triage, &Triage::changed, this, &PolypPanel::showPolyp);
    showPolyp();
}

void PolypPanel::addRow(const std::vector<PolypField>& fields) {
    const int row = m_grid->rowCount();
    for (const PolypField field : fields) {
        const bool isFirst = field == fields.front();
        m_grid->addWidget(plainLabel(labelOf(field), "quiet"), row, isFirst ? 0 : 4, 1, isFirst ? 4 : 2);
        m_grid->addWidget(makeEditor(field), row + 1, isFirst ? 0 : 4, 1, isFirst ? 4 : 2);
    }
}

QWidget* PolypPanel::makeEditor(PolypField field) {
    if (!codesOf(field).isEmpty()) {
        auto* box = new CodeBox(field);
        connect(box, &CodeBox::chosen, this,
                [this, field](const QString& code) { m_triage.setPolypField(field, code); });
        m_boxes[field] = box;
        return box;
    }
    auto* edit = new QLineEdit;
    edit->setObjectName(columnOf(field));
    edit->setAccessibleName(labelOf(field));
    edit->setMaxLength(40);
    auto* text = new AutosaveField(edit, [this, field](const QString& typed) {
        const std::optional<QString> value = field == PolypField::Size ? parseSize(typed) : typed.trimmed();
        if (value) {
            m_triage.setPolypField(field, *value);
        }
        return value;
    });
    connect(&m_triage, &Triage::selectionAboutToChange, text, &AutosaveField::leave);
    connect(&m_triage.study(), &OpenStudy::flushRequested, text, &AutosaveField::flush);
    m_texts[field] = text;
    return edit;
}

void PolypPanel::focusForm() {
    m_boxes.at(PolypField::Segment)->setFocus();
}

void PolypPanel::showVote(const Polyp& polyp, const PolypAssessment& assessment) {
    m_vote->setText(tr("Model: %1").arg(assessment.text()));
    QStringList lines;
    if (!assessment.hidden && !assessment.pending) {
        QStringList modes;
        for (const auto& [mode, vote] : assessment.byMode) {
            modes << QString("%1 %2 (%3)")
                         .arg(mode.isEmpty() ? tr("Light not stated") : nameOf(PolypField::Mode, mode),
                              QLocale().toString(vote.probability.value_or(0), 'f', 2), QString::number(vote.images));
        }
        lines << modes.join(" · ") << explanationOf(assessment.vote.doubt);
        if (assessment.trainedOn) {
            lines << tr("The model was trained on this picture.");
        }
    }
    if (polyp.voteWasVisible == false) {
        lines << tr("You called before seeing this vote.");
    }
    lines.removeAll(QString());
    m_voteDetail->setText(lines.join(u'\n'));
    m_voteDetail->setHidden(lines.isEmpty());
    m_vote->setToolTip(plainToolTip(tr("The probability that the polyp is premalignant, by %1.")
                                        .arg(m_triage.study().polypScores().model.version())));
}

void PolypPanel::showPolyp() {
    const Reading& reading = m_triage.study().reading();
    const Polyp polyp = m_triage.polyp() != nullptr ? *m_triage.polyp() : Polyp();
    m_form->setEnabled(m_triage.polyp() != nullptr);
    for (const auto& [field, box] : m_boxes) {
        box->showCode(polyp[field]);
        box->setEnabled(!polyp.isFrozen(field));
    }
    for (const auto& [field, text] : m_texts) {
        text->show(polyp[field]);
    }
    if (m_triage.polyp() == nullptr) {
        m_title->setText(tr("This image is in no polyp"));
        m_vote->setText(tr("Model: no vote"));
        m_voteDetail->setText(tr("Draw a box around a polyp, or press its number."));
        m_voteDetail->show();
        m_strategies->clear();
        m_warning->hide();
        return;
    }
    const PolypAssessment assessment = m_triage.study().polypScores().assess(reading, polyp);
    m_title->setText(polyp.callFrozen ? tr("%1 · call frozen by histology").arg(polyp.title()) : polyp.title());
    showVote(polyp, assessment);

    QStringList open;
    for (const QString& code : openStrategies(polyp, reading.details.highRisk)) {
        open << nameOf(PolypField::Action, code);
    }
    const bool riskWouldOpenMore = !reading.details.highRisk && openStrategies(polyp, false).size() > open.size();
    m_strategies->setText(
        tr("Open: %1.").arg(open.join(" · ")) +
        (riskWouldOpenMore ? u' ' + tr("More may be open once IBD and syndromes are ruled out (Ctrl+I).") : QString()));

    const Attention attention = attentionOf(polyp, assessment, reading.details.highRisk);
    const QString jarNotice = reading.sharesJar(polyp) ? tr("Another polyp has the same jar.") : QString();
    m_warning->setText(attention <= Attention::ModelDisagrees ? textOf(attention) : jarNotice);
    m_warning->setHidden(m_warning->text().isEmpty());
}

} // namespace enteron
