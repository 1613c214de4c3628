#pragma once

#include <QString>

class QWidget;

namespace undertone {

class Document;

/// Adds participants, gives them a test, and on request writes their packets.
void askToEnrol(QWidget* parent, Document& document);
/// Hands the window to a participant.
void askForSession(QWidget* parent, Document& document, const QString& pseudonym);
void editConsentForm(QWidget* parent, Document& document);
void askToWithdrawParticipant(
    QWidget* parent, Document& document, const QString& pseudonym,
    const std::function<void()>& then = [] {});
/// The episode with this key, or with none, all of them.
void showEpisodes(QWidget* parent, Document& document, const QString& key);

void askForSwapRound(QWidget* parent, Document& document);
void askForModelRater(QWidget* parent, Document& document, const QString& round);
/// Asks who the user is and which conversations, and shows those turn by turn, with a slider.
void askToRateCurves(QWidget* parent, Document& document);

} // namespace undertone
