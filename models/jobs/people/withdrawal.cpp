#include "jobs/people/withdrawal.h"

#include "jobs/safekeeping.h"
#include "store/deletion.h"
#include "store/episodes.h"
#include "store/participants.h"
#include "store/study.h"

#include <QDir>

namespace undertone {

namespace {

QString disclosureName(const QString& kind)
{
    return QMap<QString, QString>{{"backup", Tr::tr("Backup or copy")},
                                  {"packet", Tr::tr("Packet")},
                                  {"export", Tr::tr("Export")},
                                  {"endpoint", Tr::tr("Model server")}}
        .value(kind, kind);
}

/// Someone who only answered an imported survey has no rater, and is given a uuid that nothing has.
Rater personToWithdraw(Database& db, const QString& pseudonym)
{
    const bool enrolled = std::ranges::count(loadParticipants(db), pseudonym, &Rater::name) > 0;
    return enrolled || runsOfPerson(db, pseudonym).isEmpty()
               ? participantNamed(db, pseudonym)
               : Rater{.uuid = newUuid(), .name = pseudonym};
}

/// Undertone's own backups, and the copies beside the study, that hold this person.
QList<Disclosure> copiesHolding(Database& db, const Rater& person)
{
    QList<Disclosure> copies;
    const QFileInfo own(db.path());
    for (const QFileInfo& file :
         backupsOf(db.path())
             + own.dir().entryInfoList({'*' + studySuffix, '*' + studySuffix + ".*"},
                                       QDir::Files)) {
        try {
            if (file == own)
                continue;
            Database copy(file.filePath());
            if (setting(copy, "uuid") == setting(db, "uuid")
                && (findParticipant(copy, person.uuid).row != 0
                    || !runsOfPerson(copy, person.name).isEmpty()))
                copies.append({.kind = "backup",
                               .place = QDir::toNativeSeparators(file.absoluteFilePath()),
                               .sent = file.lastModified().toUTC().toString(Qt::ISODateWithMs)});
        } catch (const Error&) {
            continue; // It is no study.
        }
    }
    return copies;
}

} // namespace

Report withdrawalReport(Database& db, const QString& pseudonym)
{
    const Rater person = personToWithdraw(db, pseudonym);
    int responses = 0;
    for (const qint64 run : runsOfPerson(db, person.name))
        responses += dependentsOf(db, {.run = run}).responses;
    Report report{.title = Tr::tr("Withdrawing removes %1 for good: their consents, their labels, "
                                  "%2 under that name, and %Ln episode(s) with all readings.",
                                  nullptr,
                                  static_cast<int>(std::ranges::count(loadEpisodes(db), person.row,
                                                                      &Episode::author)))
                               .arg(person.name, Tr::tr("%Ln response(s)", nullptr, responses)),
                  .columns = {keyColumn("kind", Tr::tr("Reached"), disclosureName),
                              textColumn("place", Tr::tr("Where")),
                              textColumn("sent", Tr::tr("Last time"))}};
    QStringList places;
    for (const Disclosure& one : loadDisclosures(db, person.row) + copiesHolding(db, person)) {
        if (!places.contains(one.place))
            report.rows.append({one.kind, one.place, one.sent.left(16).replace('T', ' ') + " UTC"});
        places << one.place;
    }
    report.notes
        << (report.rows.isEmpty()
                ? Tr::tr("Their data has reached no backup, packet, export or model "
                         "server that Undertone knows of.")
                : Tr::tr("These may hold some of their data, and withdrawing does not change them. "
                         "Delete the files, and ask whoever has a copy to do the same."))
        << Tr::tr("Undertone does not know of copies in other folders, your system’s backups, "
                  "figures, or reports that were printed to a terminal.");
    return report;
}

Report withdrawParticipant(Database& db, const QString& pseudonym)
{
    const Rater person = personToWithdraw(db, pseudonym);
    Report report = withdrawalReport(db, pseudonym);
    eraseParticipant(db, person);
    report.title =
        Tr::tr("%1 has withdrawn, and their data is gone from this file.").arg(person.name);
    try {
        db.purge();
    } catch (const Error& error) {
        report.title = Tr::tr("%1 has withdrawn, but traces may remain in the file’s unused space.")
                           .arg(person.name);
        report.notes.prepend(error.message() + ' '
                             + Tr::tr("Then “undertone-cli withdraw STUDY” removes the traces."));
    }
    return report;
}

} // namespace undertone
