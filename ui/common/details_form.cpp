#include "ui/common/details_form.h"

#include "ui/common/widgets.h"

#include <QComboBox>

namespace enteron {
namespace {

/// Dates with slashes are refused, as 01/02 is January to some and February to others.
std::optional<QDate> parseDate(const QString& typed) {
    const QString text = typed.simplified();
    if (text.isEmpty()) {
        return QDate();
    }
    for (const char* format : {"yyyy-M-d", "d.M.yyyy", "d MMM yyyy", "d MMMM yyyy"}) {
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
        StudyDetails trial;
        if (!write(trial, text)) {
            return std::nullopt;
        }
        m_study.edit([write, text](Reading& reading) { write(reading.details, text); });
        return read(trial);
    });
    const auto show = [this, field, read] { field->show(read(m_study.reading().details)); };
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
        name, label, [field](StudyDetails details) { return field(details); },
        [field](StudyDetails& details, const QString& text) {
            field(details) = text.trimmed();
            return true;
        });
}

void DetailsForm::addDate(const char* name, const QString& label, const std::function<QDate&(StudyDetails&)>& field) {
    const auto write = [field](StudyDetails& details, const QString& text) {
        const std::optional<QDate> date = parseDate(text);
        field(details) = date.value_or(QDate());
        return date.has_value();
    };
    addLine(
        name, label, [field](StudyDetails details) { return displayDate(field(details)); }, write,
        tr("Type a date that is not in the future, as 1960-02-29 or 29.2.1960."))
        ->setPlaceholderText(tr("YYYY-MM-DD"));
}

void DetailsForm::addParagraph(const char* name, const QString& label, QString StudyDetails::* field, int lines) {
    auto* edit = new QPlainTextEdit;
    edit->setAccessibleName(label);
    edit->setFixedHeight(lines * fontMetrics().lineSpacing() + 20);
    m_layout->addRow(plainLabel(label));
    m_layout->addRow(edit);
    bind(
        edit, name, [field](const StudyDetails& details) { return details.*field; },
        [field](StudyDetails& details, const QString& text) {
            details.*field = text;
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
    const auto readRate = [](const StudyDetails& details) {
        return details.clock.captureRate ? QString::number(*details.clock.captureRate) : QString();
    };
    const auto writeRate = [](StudyDetails& details, const QString& text) {
        const double rate = QString(text).replace(u',', u'.').toDouble();
        const bool valid = CapsuleClock::isPlausibleRate(rate);
        details.clock.captureRate = valid ? std::optional(rate) : std::nullopt;
        return valid || text.trimmed().isEmpty();
    };
    addLine("captureRate", tr("Capture rate"), readRate, writeRate,
            tr("Type the pictures that the capsule takes each second, such as 2."))
        ->setPlaceholderText(tr("Pictures a second"));

    const auto writeRepeats = [](StudyDetails& details, const QString& text) {
        details.clock.framesPerPicture = text.toInt();
        return details.clock.framesPerPicture >= 1 &&
               details.clock.framesPerPicture <= CapsuleClock::mostFramesPerPicture;
    };
    addLine(
        "framesPerPicture", tr("Frames per picture"),
        [](const StudyDetails& details) { return QString::number(details.clock.framesPerPicture); }, writeRepeats,
        tr("Type how many times the export holds each picture: mostly 1, sometimes 5."));

    QLabel* duration = wrappingLabel({}, "quiet");
    m_layout->addRow(duration);
    const auto showDuration = [this, duration] {
        const std::optional<int> frames = m_study.study().recording.frameCount;
        const std::optional<double> seconds =
            frames ? m_study.reading().details.clock.secondsAt(*frames) : std::nullopt;
        duration->setText(seconds ? tr("At this rate the recording covers %1.").arg(clockText(*seconds))
                                  : tr("A video does not say how fast the capsule took its pictures. Until you state "
                                       "the rate, positions are frame numbers."));
    };
    connect(&m_study, &OpenStudy::readingChanged, duration, showDuration);
    connect(&m_study, &OpenStudy::studyChanged, duration, showDuration);
    showDuration();
}

void DetailsForm::addReportFields() {
    addHeading(tr("Report"));
    addParagraph("indication", tr("Indication"), &StudyDetails::indication, 3);
    addParagraph("conclusion", tr("Conclusion and recommendation"), &StudyDetails::conclusion, 8);
    addText("readerName", tr("Reader"), [](StudyDetails& details) -> QString& { return details.readerName; });
}

QWidget* sidePanelOf(DetailsForm* form, QLayout* buttons) {
    auto* content = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(content, 16, 18);
    buttons->setSpacing(8);
    column->addWidget(form);
    column->addLayout(buttons);
    column->addStretch();
    return scrollingSidePanel(content);
}

} // namespace enteron
