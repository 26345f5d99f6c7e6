#include "ui/common/details_form.h"

#include "study/bowel_scores.h"
#include "study/transit.h"
#include "ui/common/choice_box.h"
#include "ui/common/widgets.h"

namespace enteron {
namespace {

/// Dates with slashes are refused in English, as 01/02 is January to some and February to others.
std::optional<QDate> parseDate(const QString& typed) {
    const QString text = typed.simplified();
    if (text.isEmpty()) {
        return QDate();
    }
    QStringList formats{"yyyy-M-d", "d.M.yyyy", "d MMM yyyy", "d MMMM yyyy"};
    if (QLocale().language() == QLocale::Spanish && QLocale().dateFormat(QLocale::ShortFormat).startsWith(u'd')) {
        formats << "d/M/yyyy";
    }
    for (const QString& format : formats) {
        const QDate date = QLocale().toDate(text, format);
        if (date.isValid() && date.year() >= 1880 && date <= QDate::currentDate()) {
            return date;
        }
    }
    return std::nullopt;
}

} // namespace

DetailsForm::DetailsForm(OpenStudy& study) : m_study(study), m_layout(makeLayout<QFormLayout>(this, 0, 8)) {
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

template <typename Edit>
AutosaveField* DetailsForm::bind(Edit* edit, const char* name, const Read& read, const Write& write) {
    edit->setObjectName(name);
    auto* field = new AutosaveField(edit, [this, read, write](const QString& text) -> std::optional<QString> {
        Reading trial;
        if (!write(trial, text)) {
            return std::nullopt;
        }
        m_study.edit([write, text](Reading& reading) { write(reading, text); });
        return read(trial);
    });
    const auto show = [this, field, read] { field->show(read(m_study.reading())); };
    connect(&m_study, &OpenStudy::readingChanged, field, show);
    connect(&m_study, &OpenStudy::flushRequested, field, &AutosaveField::flush);
    show();
    return field;
}

void DetailsForm::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text, "heading");
    heading->setContentsMargins(0, m_layout->rowCount() > 0 ? 10 : 0, 0, 0);
    m_layout->addRow(heading);
}

QLineEdit* DetailsForm::addLine(const char* name, const QString& label, const Read& read, const Write& write,
                                const QString& help) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(200);
    m_layout->addRow(label, edit);
    const AutosaveField* field = bind(edit, name, read, write);
    if (!help.isEmpty()) {
        QLabel* warning = wrappingLabel(tr("Not saved. %1").arg(help), "warning");
        m_layout->addRow(warning);
        m_layout->setRowVisible(warning, false);
        connect(field, &AutosaveField::validityChanged, this,
                [this, warning](bool valid) { m_layout->setRowVisible(warning, !valid); });
    }
    return edit;
}

void DetailsForm::addText(const char* name, const QString& label, const std::function<QString&(StudyDetails&)>& field) {
    addLine(
        name, label,
        [field](const Reading& reading) {
            StudyDetails details = reading.details;
            return field(details);
        },
        [field](Reading& reading, const QString& text) {
            field(reading.details) = text.trimmed();
            return true;
        });
}

void DetailsForm::addDate(const char* name, const QString& label, const std::function<QDate&(StudyDetails&)>& field) {
    const auto write = [field](Reading& reading, const QString& text) {
        const std::optional<QDate> date = parseDate(text);
        field(reading.details) = date.value_or(QDate());
        return date.has_value();
    };
    addLine(
        name, label,
        [field](const Reading& reading) {
            StudyDetails details = reading.details;
            return displayDate(field(details));
        },
        write, tr("Type a date that is not in the future, as 1960-02-29 or 29.2.1960."))
        ->setPlaceholderText(tr("YYYY-MM-DD"));
}

void DetailsForm::addParagraph(const char* name, const QString& label, QString StudyDetails::* field, int lines) {
    auto* edit = new QPlainTextEdit;
    edit->setAccessibleName(label);
    edit->setFixedHeight(lines * fontMetrics().lineSpacing() + 20);
    m_layout->addRow(plainLabel(label));
    m_layout->addRow(edit);
    bind(
        edit, name, [field](const Reading& reading) { return reading.details.*field; },
        [field](Reading& reading, const QString& text) {
            reading.details.*field = text;
            return true;
        });
}

void DetailsForm::addPatientFields() {
    addHeading(tr("Patient"));
    addText("patientName", tr("Name"), [](StudyDetails& details) -> QString& { return details.patient.name; });
    addText("patientId", tr("Patient ID"), [](StudyDetails& details) -> QString& { return details.patient.id; });
    addDate("birthDate", tr("Date of birth"),
            [](StudyDetails& details) -> QDate& { return details.patient.birthDate; });
}

void DetailsForm::addExaminationFields() {
    addHeading(tr("Examination"));
    addDate("examinationDate", tr("Date"), [](StudyDetails& details) -> QDate& { return details.date; });
    addText("accession", tr("Accession"), [](StudyDetails& details) -> QString& { return details.accession; });
    addText("device", tr("Device"), [](StudyDetails& details) -> QString& { return details.device; });
    if (m_study.study().kind == StudyKind::Capsule) {
        addClockFields();
    } else {
        addRiskField();
    }
}

void DetailsForm::addRiskField() {
    const QString question = tr("IBD, or a polyposis or hereditary syndrome");
    auto* box = new QComboBox;
    box->setObjectName("highRisk");
    box->setAccessibleName(question);
    box->addItem(tr("Not stated"));
    box->addItem(tr("No"), false);
    box->addItem(tr("Yes"), true);
    m_layout->addRow(plainLabel(question));
    m_layout->addRow(box);
    connect(box, &QComboBox::activated, this, [this, box] {
        m_study.edit(
            [risk = optionalOf<bool>(box->currentData())](Reading& reading) { reading.details.highRisk = risk; });
    });
    const auto show = [this, box] {
        const std::optional<bool> risk = m_study.reading().details.highRisk;
        box->setCurrentIndex(risk ? box->findData(*risk) : 0);
    };
    connect(&m_study, &OpenStudy::readingChanged, box, show);
    show();
}

void DetailsForm::addClockFields() {
    const auto readRate = [](const Reading& reading) {
        const std::optional<double> rate = reading.details.clock.captureRate;
        return rate ? QLocale().toString(*rate) : QString();
    };
    const auto writeRate = [](Reading& reading, const QString& text) {
        const double rate = QString(text).replace(u',', u'.').toDouble();
        const bool valid = CapsuleClock::isPlausibleRate(rate);
        reading.details.clock.captureRate = valid ? std::optional(rate) : std::nullopt;
        return valid || text.trimmed().isEmpty();
    };
    addLine("captureRate", tr("Capture rate"), readRate, writeRate,
            tr("Type the pictures that the capsule takes each second, such as 2."))
        ->setPlaceholderText(tr("Pictures a second"));

    const auto readRepeats = [](const Reading& reading) {
        const std::optional<int> repeats = reading.details.clock.statedRepeats;
        return repeats ? QString::number(*repeats) : QString();
    };
    const auto writeRepeats = [](Reading& reading, const QString& text) {
        const bool valid = text.toInt() >= 1 && text.toInt() <= CapsuleClock::mostFramesPerPicture;
        reading.details.clock.statedRepeats = valid ? std::optional(text.toInt()) : std::nullopt;
        return valid || text.trimmed().isEmpty();
    };
    QLineEdit* repeats = addLine("framesPerPicture", tr("Frames per picture"), readRepeats, writeRepeats,
                                 tr("Type how many times the export holds each picture: mostly 1, sometimes 5."));
    addComputed("duration", [this, repeats](const Reading& reading) {
        const CapsuleClock& clock = reading.details.clock;
        const std::optional<int> frames = m_study.study().recording.frameCount;
        repeats->setPlaceholderText(clock.countedRepeats ? tr("%1, as counted").arg(*clock.countedRepeats) : QString());
        if (clock.goesByReadings()) {
            return tr("Time is interpolated between your clock readings (%1), and unknown outside them.")
                .arg(clock.readings.size());
        }
        if (frames && !clock.framesPerPicture()) {
            return tr("The file repeats its pictures unevenly. State the frames per picture, or enter clock readings "
                      "in the reader.");
        }
        const std::optional<double> seconds = frames ? clock.secondsAt(*frames) : std::nullopt;
        return seconds
                   ? tr("At this rate the recording covers %1. Check that against the examination.")
                         .arg(clockText(*seconds))
                   : tr("A video does not say how fast the capsule took its pictures. State the rate, or enter clock "
                        "readings in the reader (Ctrl+T). Until then, positions are frame numbers.");
    });
}

void DetailsForm::addComputed(const char* name, const std::function<QString(const Reading&)>& text) {
    QLabel* label = wrappingLabel({}, "quiet");
    label->setObjectName(name);
    m_layout->addRow(label);
    const auto show = [this, label, text] { label->setText(text(m_study.reading())); };
    connect(&m_study, &OpenStudy::readingChanged, label, show);
    connect(&m_study, &OpenStudy::studyChanged, label, show);
    show();
}

void DetailsForm::addAnswerField(const Question& question) {
    const QString code = question.code;
    if (question.choices.empty()) {
        addLine(
            qPrintable(code), question.label, [code](const Reading& reading) { return reading.answer(code); },
            [code](Reading& reading, const QString& text) {
                reading.setAnswer(code, text.trimmed());
                return true;
            });
        return;
    }
    auto* box = new ChoiceBox(code, question.label);
    for (const Choice& choice : question.choices) {
        box->addItem(choice.name, choice.code);
    }
    m_layout->addRow(question.label, box);
    connect(box, &ChoiceBox::chosen, this, [this, code](const QString& value) {
        m_study.edit([code, value](Reading& reading) { reading.setAnswer(code, value); });
    });
    const auto show = [this, box, code] { box->showCode(m_study.reading().answer(code)); };
    connect(&m_study, &OpenStudy::readingChanged, box, show);
    show();
}

void DetailsForm::addForm(const Form& form) {
    for (const FormSection& section : form) {
        if (!section.title.isEmpty()) {
            m_layout->addRow(plainLabel(section.title, "quiet"));
        }
        for (const QuestionGroup& group : section.groups) {
            const int first = m_layout->rowCount();
            std::ranges::for_each(group, std::bind_front(&DetailsForm::addAnswerField, this));
            // How much is asked only once there is something to score.
            const auto show = [this, group, first] {
                const Choice* lead = group.front().choice(m_study.reading().answer(group.front().code));
                for (int row = first + 1; row < first + std::ssize(group); ++row) {
                    m_layout->setRowVisible(row, lead != nullptr && lead->points > 0);
                }
            };
            connect(&m_study, &OpenStudy::readingChanged, this, show);
            show();
        }
    }
}

void DetailsForm::addReportFields() {
    addHeading(tr("Indication"));
    if (m_study.study().kind == StudyKind::Capsule) {
        addForm(indicationForm());
    }
    addParagraph("indication", tr("Details"), &StudyDetails::indication, 2);
    if (m_study.study().kind == StudyKind::Capsule) {
        addHeading(tr("Passage"));
        addAnswerField({caecumQuestion, tr("Caecum"), {{"not_reached", tr("Not reached")}}});
        addComputed("passage", [this](const Reading& reading) {
            const TransitTimes transit(reading, m_study.study().recording.frameCount);
            const auto textOf = [](const std::optional<Duration>& time) { return time ? time->text() : tr("unknown"); };
            return tr("Gastric transit %1, small-bowel transit %2. Keys 1, 2 and 3 set the landmarks in the reader.")
                .arg(textOf(transit.gastric()), textOf(transit.smallBowel()));
        });
    }
}

void DetailsForm::addConclusion() {
    addParagraph("conclusion", tr("Conclusion and recommendation"), &StudyDetails::conclusion, 7);
}

void DetailsForm::addScoreForms() {
    const auto addScore = [this](const char* name, const QString& title, const Form& form,
                                 BowelScore (*scoreOf)(const Reading&)) {
        addHeading(title);
        addForm(form);
        addComputed(name, [scoreOf, title](const Reading& reading) {
            const BowelScore score = scoreOf(reading);
            return (score.arithmetic + QStringList{title + ": " + score.text()}).join(u'\n');
        });
    };
    addScore("cleanliness", tr("Cleanliness (SB-CLEAR)"), cleanlinessForm(), cleanlinessOf);
    addScore("lewis", tr("Lewis score"), lewisForm(), lewisScoreOf);
    addScore("cecdai", tr("CECDAI"), cecdaiForm(), cecdaiOf);
}

QWidget* sidePanelOf(DetailsForm* form, QLayout* buttons) {
    auto* content = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(content, 16, 18);
    column->addWidget(form);
    if (buttons != nullptr) {
        buttons->setSpacing(8);
        column->addLayout(buttons);
    }
    column->addStretch();
    return scrollingSidePanel(content);
}

} // namespace enteron
