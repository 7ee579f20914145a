// With MinGW, the tests end as the game's main() does, and for its reason: an ordinary exit can hang.

#ifdef __MINGW32__

#include <process.h>
#include <windows.h>

/// The linker puts it in the place of exit().
extern "C" void __wrap_exit(int status)
{
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}

#endif
