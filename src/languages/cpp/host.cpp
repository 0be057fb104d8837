// Serves a C++ solution, in the frames of driver/frame.rs with JSON inside.
//
// It is compiled apart from the user's file, so the two meet only in the linker. There a global
// variable takes the place of a C function of its name, so this calls none such as `dup` or `read`.

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <iostream>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <pthread.h>
#endif

#define __JUDGE_HOST
#include "glue.h"

namespace __judge {
using std::string;
using Clock = std::chrono::steady_clock;

namespace {
struct Offer {
    const char *path;
    Caller caller;
};

// A function that does not take these arguments. Without a type, it is their number.
struct Unfit {
    const char *type;
};

FILE *requests, *replies;
const char *entry;
// The argument that is the answer if the function returns nothing.
int changed = -1;

// What is left of the request. It holds only what the judge writes: no objects, and no spaces.
const char *at;
string json;
Clock::time_point started;

// The user's file fills this while globals are still being made.
std::vector<Offer> &offers() {
    static std::vector<Offer> all;
    return all;
}

void send(char tag, const string &payload = "") {
    uint32_t length = payload.size();
    fputc(tag, replies);
    fwrite(&length, 4, 1, replies);
    fwrite(payload.data(), 1, length, replies);
}

std::vector<string> read_batch() {
    std::vector<string> batch;
    int tag;
    do {
        uint32_t length;
        tag = fgetc(requests);
        if (fread(&length, 4, 1, requests) != 1) _Exit(0);
        batch.emplace_back(length, '\0');
        if (fread(batch.back().data(), 1, length, requests) != length) _Exit(0);
    } while (tag != 'I');
    return batch;
}

void read_escape(string &text) {
    if (!eat("\\u")) {
        text += at[1] == 'n' ? '\n' : at[1] == 'r' ? '\r' : at[1] == 't' ? '\t' : at[1];
        at += 2;
        return;
    }
    int code = strtol(string(at, 4).c_str(), nullptr, 16);
    at += 4;
    if (code >= 0x800) text += {char(0xe0 | code >> 12), char(0x80 | (code >> 6 & 63))};
    else if (code >= 0x80) text += char(0xc0 | code >> 6);
    text += char(code >= 0x80 ? 0x80 | (code & 63) : code);
}

// Steps past a number that was read up to `end`, if that was all of it.
void pass_number(const char *end, bool fits, const char *type) {
    if (!fits || (*end != ',' && *end != ']')) refuse(type);
    at = end;
}

// Tries each overload in turn.
void call(const string &request) {
    const char *unfit_type = nullptr;
    for (const Offer &offer : offers()) {
        if (strcmp(offer.path, entry) != 0) continue;
        at = request.c_str() + 1;
        json.clear();
        try {
            offer.caller();
            return send('=', json);
        } catch (Unfit unfit) {
            if (!unfit_type) unfit_type = unfit.type;
        }
    }
    if (unfit_type) send('t', unfit_type);
    else send('?');
}

void answer(const string &request) {
    try {
        call(request);
    } catch (const std::bad_alloc &) {
        send('m');
#ifndef JUDGE_TRACE
    } catch (const std::exception &error) {
        send('!', error.what());
#endif
    }
}

void *serve(void *) {
    for (;;) {
        for (const string &request : read_batch()) {
            answer(request);
            std::cout.flush();
        }
        fflush(replies);
    }
}
}  // namespace

bool take_channels() {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    requests = _fdopen(_dup(0), "rb");
    replies = _fdopen(_dup(1), "wb");
    freopen("NUL", "r", stdin);
    _dup2(2, 1);
#else
    requests = fdopen(fcntl(0, F_DUPFD, 3), "rb");
    replies = fdopen(fcntl(1, F_DUPFD, 3), "wb");
    freopen("/dev/null", "r", stdin);
    // As `dup2(2, 1)` does.
    fclose(fdopen(1, "wb"));
    fcntl(2, F_DUPFD, 1);
#endif
    return setvbuf(stdout, nullptr, _IONBF, 0) == 0;
}

bool offer(const char *path, Caller caller) {
    offers().push_back({path, caller});
    return true;
}

bool eat(const char *wanted) {
    if (*at != *wanted || strncmp(at, wanted, strlen(wanted)) != 0) return false;
    at += strlen(wanted);
    return true;
}

bool next_argument() {
    eat(",");
    return *at != ']';
}

long long read_signed(int bytes) {
    char *end;
    errno = 0;
    long long number = strtoll(at, &end, 10);
    long long beyond = bytes < 8 ? number >> (8 * bytes - 1) : 0;
    pass_number(end, errno == 0 && (beyond == 0 || beyond == -1), bytes < 8 ? "int" : "long long");
    return number;
}

unsigned long long read_unsigned(int bytes) {
    char *end;
    errno = 0;
    unsigned long long number = strtoull(at, &end, 10);
    pass_number(end, errno == 0 && *at != '-' && (bytes >= 8 || number >> 8 * bytes == 0), "unsigned");
    return number;
}

double read_float() {
    char *end;
    double number = strtod(at, &end);
    pass_number(end, true, "double");
    return number;
}

// The text lasts until the next one is read.
bool read_text(const char *&start, const char *&end) {
    static string text;
    if (!eat("\"")) return false;
    text.clear();
    while (!eat("\"")) {
        if (*at == '\\') read_escape(text);
        else text += *at++;
    }
    start = text.data();
    end = start + text.size();
    return true;
}

void refuse(const char *type) { throw Unfit{type}; }

void refuse_count() { throw Unfit{nullptr}; }

void start_clock() {
    send('(');
    fflush(replies);
    started = Clock::now();
}

void stop_clock() {
    int64_t figures[2] = {std::chrono::nanoseconds(Clock::now() - started).count(), 0};
    send(')', string(reinterpret_cast<char *>(figures), sizeof figures));
}

bool is_changed(int argument) { return argument == changed; }

void write_mark(const char *mark) { json += mark; }

void write_signed(long long number) { json += std::to_string(number); }

void write_unsigned(unsigned long long number) { json += std::to_string(number); }

void write_float(double number) {
    char digits[32];
    json.append(digits, snprintf(digits, sizeof digits, "%.17g", number));
}

void write_text(const char *start, const char *end) {
    char escape[8];
    json += '"';
    for (; start != end; start++) {
        unsigned char byte = *start;
        if (byte >= ' ' && byte != '"' && byte != '\\') json += byte;
        else json.append(escape, snprintf(escape, sizeof escape, "\\u%04x", byte));
    }
    json += '"';
}
}  // namespace __judge

#if defined(JUDGE_TRACE)
// An uncaught exception aborts, and the sanitizer then prints where it was thrown.
extern "C" const char *__asan_default_options() { return "handle_abort=1:detect_leaks=0"; }
#elif !defined(JUDGE_OWN_NEW)
// Accepted solutions do step just past the end of a vector, and get away with it on the site.
// Some zeros behind each block make that harmless here too.
void *operator new(size_t size) {
    const size_t slack = 16;
    char *block = static_cast<char *>(malloc(size + slack));
    if (!block) throw std::bad_alloc();
    memset(block + size, 0, slack);
    return block;
}
void operator delete(void *block) noexcept { free(block); }
void operator delete(void *block, size_t) noexcept { free(block); }
#endif

int main(int count, char **flags) {
    __judge::entry = flags[1];
    if (count > 2) __judge::changed = atoi(flags[2]);
#ifdef _WIN32
    // There the linker has given this thread its large stack.
    __judge::serve(nullptr);
#else
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 20);
    pthread_t thread;
    return pthread_create(&thread, &attributes, __judge::serve, nullptr) || pthread_join(thread, nullptr);
#endif
}
