#pragma once

#include "ui/pages/solve/cards/solveparts.h"

#include <QCoreApplication>

namespace fliptile {

/// What is said about a picture, in the current language.
class PictureWords
{
    Q_DECLARE_TR_FUNCTIONS(PictureWords)

public:
    /// What the player is to do about the offer or the open question. Empty if there is neither.
    static QString prompt(const SolveParts &parts);
    /// The same in two or three words, in the place of a verdict.
    static QString heading(const SolveParts &parts);
    static QString rule(const NamedRule &rule);
    /// A state's number, or a colour's name and a cell that shows it.
    static QString color(const Traced &traced, int color);
    /// A cell with the mark that its colour has on the picture.
    static QIcon swatch(const QImage &look, int color, int colors);

private:
    static QString aboutOffer(const Offer &offer);
    static QString aboutLearning(const SolveParts &parts);
};

} // namespace fliptile
