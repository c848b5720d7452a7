// Mends two system calls that Wine 8 gets wrong, so that the package need not know of it.
//
// windows.py links this into the extension that it tests, with the linker's --wrap, so that the
// extension's calls of NAME come to __wrap_NAME. The calls in this file reach Wine's own.

#include <windows.h>

#define MAX_PROCESSES 64

// On Windows a new process group ignores Ctrl-C. Under Wine it ignores Ctrl-Break too.
BOOL __wrap_CreateProcessW(LPCWSTR program, LPWSTR command, LPSECURITY_ATTRIBUTES for_process,
                           LPSECURITY_ATTRIBUTES for_thread, BOOL inherits, DWORD flags,
                           void *environment, LPCWSTR folder, STARTUPINFOW *startup,
                           PROCESS_INFORMATION *started) {
    return CreateProcessW(program, command, for_process, for_thread, inherits,
                          flags & ~CREATE_NEW_PROCESS_GROUP, environment, folder, startup, started);
}

// Wine tells the processor time of another process only thread by thread.
static void add_times_of_threads(DWORD id, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION *account) {
    NTSTATUS (*next_thread)(HANDLE, HANDLE, ACCESS_MASK, ULONG, ULONG, HANDLE *) =
        (void *)GetProcAddress(GetModuleHandleA("ntdll"), "NtGetNextThread");
    HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, id), thread = NULL, next;
    while (next_thread(process, thread, THREAD_QUERY_INFORMATION, 0, 0, &next) == 0) {
        if (thread) CloseHandle(thread);
        thread = next;
        LARGE_INTEGER began, ended, kernel, user;
        if (GetThreadTimes(thread, (void *)&began, (void *)&ended, (void *)&kernel, (void *)&user)) {
            account->TotalKernelTime.QuadPart += kernel.QuadPart;
            account->TotalUserTime.QuadPart += user.QuadPart;
        }
    }
    if (thread) CloseHandle(thread);
    CloseHandle(process);
}

// Wine keeps no account of a job. This gives the processor time of its living threads.
BOOL __wrap_QueryInformationJobObject(HANDLE job, JOBOBJECTINFOCLASS kind, void *answer, DWORD size,
                                      DWORD *used) {
    if (kind != JobObjectBasicAndIoAccountingInformation) {
        return QueryInformationJobObject(job, kind, answer, size, used);
    }
    struct {
        DWORD assigned, listed;
        ULONG_PTR ids[MAX_PROCESSES];
    } list;
    if (!QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, NULL)) {
        return FALSE;
    }
    ZeroMemory(answer, size);
    for (DWORD i = 0; i < list.listed; i++) add_times_of_threads(list.ids[i], answer);
    return TRUE;
}
