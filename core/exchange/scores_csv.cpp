#include "exchange/scores_csv.h"

#include "exchange/csv.h"
#include "study/file_writing.h"

namespace enteron {

void writeScoresCsv(Library& library, StudyId study, const Run& run, const FrameSource& source, const QString& path) {
    const CapsuleClock clock = library.readings().load(study).details.clock;
    QStringList cells{"frame", "file", "time_s"};
    const qsizetype firstScore = cells.size();
    for (const QString& name : run.model.classes) {
        cells.append("p_" + name);
    }
    writeFile(path, [&](QIODevice& out) {
        out.write(csvLine(cells));
        library.runs().forEachPicture(run, 0, [&](const ScoredPicture& picture) {
            for (qsizetype i = 0; i < run.model.classes.size(); ++i) {
                cells[firstScore + i] =
                    picture.probabilities.empty() ? QString() : QString::number(picture.probabilities[i], 'g', 7);
            }
            for (int frame = picture.frames.first; frame <= picture.frames.last; ++frame) {
                cells[0] = QString::number(frame);
                cells[1] = spreadsheetText(source.fileName(frame));
                cells[2] = secondsCell(clock.secondsAt(frame));
                out.write(csvLine(cells));
            }
        });
    });
}

} // namespace enteron
