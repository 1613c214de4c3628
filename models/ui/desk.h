#pragma once

#include "domain/label.h"

#include <QObject>

#include <functional>

namespace undertone {

class Document;

/// One rater working through one round's queue. Each change is on disk before it is announced.
/// Failures are reported through the document.
class Desk : public QObject
{
    Q_OBJECT

public:
    explicit Desk(Document& document);

    const Round& round() const { return m_round; }
    const Codebook& codebook() const { return m_codebook; }
    /// Without a row until somebody has said who they are.
    const Rater& rater() const { return m_rater; }
    /// The person of this name, who is added if new.
    void setRater(const QString& name);

    int count() const { return static_cast<int>(m_queue.size()); }
    int position() const { return static_cast<int>(m_queue.indexOf(m_unit.row)); }
    /// Without a row if the queue is empty.
    const Unit& unit() const { return m_unit; }
    Labels labels() const { return m_labels.value(m_unit.row); }
    /// How many of the queue's units have labels that pass the test.
    int countWhere(const std::function<bool(const Labels&)>& test) const;

    int completeCount() const;

    /// Remembers the place, so that the study reopens there.
    void moveTo(int position);
    /// Goes to the next unit that passes the test, starting over at the end. False if none does.
    bool moveToNext(const std::function<bool(const Labels&)>& test);

    /// Sets one variable of the present unit as an undoable step; null clears it.
    void setLabel(const QString& variable, const QJsonValue& value);
    /// For the undo command: writes the changes, shows their unit, and returns what they replaced.
    /// Throws if nothing could be written.
    Labels exchange(const Seat& seat, const Labels& changes);

    /// These add to the queue, move to the first of them, and ask for the Label page.
    void labelItems(const QList<qint64>& items);
    void labelTurn(qint64 response, int turn, bool isReply);

    /// Puts the same text about this person in the present unit's place, or adds it to the queue if
    /// the present one has labels.
    void setTarget(const QString& target);
    /// Takes the present unit out of the queue, unless somebody has labelled it.
    void removeUnit();

signals:
    /// The rater, the queue or the present unit has changed.
    void moved();
    void labelsChanged();

private:
    void load();
    void show(qint64 unit);
    QString placeSetting() const;

    Document& m_document;
    Round m_round;
    Codebook m_codebook;
    Rater m_rater;
    QList<qint64> m_queue;
    QHash<qint64, Labels> m_labels;
    Unit m_unit;
};

} // namespace undertone
