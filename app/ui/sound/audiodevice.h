#pragma once

#include "ui/sound/mixer.h"

/// The system's sound output, through SDL. Both calls can block, and must come from one thread.
namespace fliptile::audiodevice {

/// Plays the mixer's samples until close(). False, with nothing printed, if there is no SDL or no device.
bool open(Mixer &mixer);
/// Leaves no thread and no connection behind.
void close();

} // namespace fliptile::audiodevice
