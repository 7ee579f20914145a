#pragma once

#include "formats/common/document.h"

namespace fliptile {

/// Every file is written as this version, and any up to it is read.
inline constexpr int fliptileVersion = 3;
/// What stands for a switch in a board or a target, and for a cell with no number in "counts".
inline constexpr char switchMark = '?';
inline constexpr char noNumberMark = '.';

/// The document as a `.fliptile` file, which holds all of it. Numbers are those of the start, so a position that has
/// some is written as its start: with the presses as its history if it is alone in the file.
std::string fliptileText(const DeferredDocument &document);

} // namespace fliptile
