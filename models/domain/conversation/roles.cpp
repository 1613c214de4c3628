#include "domain/conversation/roles.h"

#include <QRegularExpression>

namespace undertone {

std::optional<SpeakerRole> roleNamed(const QString& speaker)
{
    static const QRegularExpression pattern(
        "\\A(?:(helper|therapist|counsell?or|clinician|doctor|nurse|coach|supporter|listener|"
        "assistant|咨询师|治疗师|医生|助手)"
        "|(client|patient|seeker|caller|user|来访者|患者|用户)"
        "|interviewer|interviewee|participant|moderator|facilitator|speaker|teacher|student|访谈者|"
        "受访者|说话人)"
        "[ _]?\\d{0,2}\\z",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(speaker);
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1)   ? SpeakerRole::Helper
           : match.hasCaptured(2) ? SpeakerRole::Client
                                  : SpeakerRole::Other;
}

} // namespace undertone
