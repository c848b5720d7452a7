// Prints where a program is when it crashes, or when it gets Ctrl-Break for taking too long.
//
// MinGW has no sanitizers, so on Windows this is linked into the build that is run to find a line.
// The frames are printed as AddressSanitizer prints them. This file must compile as C++ too.

#ifdef __x86_64__
#include <signal.h>
#include <stdio.h>
#include <windows.h>

#define MAX_FRAMES 40
// The address that the program is linked for. Windows may load it elsewhere.
#define LINKED_BASE 0x400000

static HANDLE main_thread;

static void print_frames_and_exit(CONTEXT context) {
    DWORD64 program = (DWORD64)GetModuleHandleA(NULL);
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
        DWORD64 module, unused_frame;
        void *unused_data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context.Rip, &module, NULL);
        if (function && module == program) {
            // A caller's address is that of the instruction after the call.
            DWORD64 address = context.Rip - program + LINKED_BASE - (frame > 0);
            char line[40];
            DWORD length = sprintf(line, "    #%d 0x%lx\n", frame, (unsigned long)address);
            // The stopped thread may hold the lock of stderr, so this goes round it.
            WriteFile(GetStdHandle(STD_ERROR_HANDLE), line, length, &length, NULL);
        }
        if (function) {
            RtlVirtualUnwind(0, module, context.Rip, function, &context, &unused_data,
                             &unused_frame, NULL);
        } else if (frame == 0) {
            // A function that calls nothing needs no entry. Its caller is on top of the stack.
            context.Rip = *(DWORD64 *)context.Rsp;
            context.Rsp += sizeof(DWORD64);
        } else {
            break;
        }
    }
    TerminateProcess(GetCurrentProcess(), 1);
}

static BOOL WINAPI on_ctrl_break(DWORD event) {
    CONTEXT context;
    context.ContextFlags = CONTEXT_FULL;
    SuspendThread(main_thread);
    if (GetThreadContext(main_thread, &context)) {
        print_frames_and_exit(context);
    }
    return FALSE;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
    print_frames_and_exit(*crash->ContextRecord);
    return EXCEPTION_CONTINUE_SEARCH;
}

// A failed assertion and an uncaught exception both end here.
static void on_abort(int number) {
    CONTEXT context;
    RtlCaptureContext(&context);
    print_frames_and_exit(context);
}

__attribute__((constructor)) static void install_handlers(void) {
    main_thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    SetConsoleCtrlHandler(on_ctrl_break, TRUE);
    SetUnhandledExceptionFilter(on_crash);
    signal(SIGABRT, on_abort);
}
#endif
