// Serves a C++ solution, in the frames of driver/frame.rs with JSON inside.
// The user's file comes last, so that its macros and names cannot reach this code.

// Solutions use these names for their own globals.
#define access system_access
#define alarm system_alarm
#define link system_link
#define pause system_pause
#define pipe system_pipe
#include <unistd.h>
#undef access
#undef alarm
#undef link
#undef pause
#undef pipe

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <pthread.h>
#include <string>
#include <tuple>
#include <vector>
#ifdef _WIN32
#include <fcntl.h>
#endif

namespace judge_host {
using std::string;

FILE *requests, *replies;
// The argument that is the answer if the function returns nothing.
int changed = -1;
string (*call)(const char *request);

struct Unfit { const char *type; };
struct WrongCount {};

// Runs before the user's globals are made, since those may print.
const bool has_channels = [] {
    requests = fdopen(dup(0), "rb");
    replies = fdopen(dup(1), "wb");
#ifdef _WIN32
    _setmode(fileno(requests), _O_BINARY);
    _setmode(fileno(replies), _O_BINARY);
    freopen("NUL", "r", stdin);
#else
    freopen("/dev/null", "r", stdin);
#endif
    dup2(2, 1);
    return setvbuf(stdout, nullptr, _IONBF, 0) == 0;
}();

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

// Reads only what the judge writes: no objects, and no spaces.
struct Parser {
    const char *at;

    bool eat(const char *wanted) {
        if (strncmp(at, wanted, strlen(wanted)) != 0) return false;
        at += strlen(wanted);
        return true;
    }

    void read(bool &truth) {
        truth = eat("true");
        if (!truth && !eat("false")) throw Unfit{"bool"};
    }

    void read(char &letter) {
        string text;
        read(text);
        if (text.size() != 1) throw Unfit{"char"};
        letter = text[0];
    }

    void read(string &text) {
        if (*at == '[') {
            std::vector<char> letters;
            read(letters);
            text.assign(letters.begin(), letters.end());
            return;
        }
        if (!eat("\"")) throw Unfit{"string"};
        while (*at != '"') {
            if (*at != '\\') text += *at++;
            else read_escape(text);
        }
        at++;
    }

    void read_escape(string &text) {
        if (!eat("\\u")) {
            text += at[1] == 'n' ? '\n' : at[1] == 'r' ? '\r' : at[1] == 't' ? '\t' : at[1];
            at += 2;
            return;
        }
        int code = 0;
        at = std::from_chars(at, at + 4, code, 16).ptr;
        if (code >= 0x800) text += {char(0xe0 | code >> 12), char(0x80 | (code >> 6 & 63))};
        else if (code >= 0x80) text += char(0xc0 | code >> 6);
        text += char(code >= 0x80 ? 0x80 | (code & 63) : code);
    }

    template <class T> void read(std::vector<T> &items) {
        if (!eat("[")) throw Unfit{"vector"};
        while (*at != ']') {
            T item{};
            read(item);
            items.push_back(std::move(item));
            if (*at == ',') at++;
        }
        at++;
    }

    template <class T> void read(T &number) {
        const char *end = at + strcspn(at, ",]");
        if constexpr (std::is_floating_point_v<T>) {
            char *stop;
            number = strtod(at, &stop);
            if (stop != end) throw Unfit{"double"};
        } else {
            auto parsed = std::from_chars(at, end, number);
            if (parsed.ec != std::errc() || parsed.ptr != end) throw Unfit{sizeof(T) > 4 ? "long long" : "int"};
        }
        at = end;
    }

    template <class T> void read_argument(T &argument) {
        if (!eat("[") && !eat(",")) throw WrongCount{};
        read(argument);
    }
};

template <class T> void write(const T &value, string &json) {
    char digits[32];
    if constexpr (std::is_same_v<T, bool>) {
        json += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        write(string(1, value), json);
    } else if constexpr (std::is_integral_v<T>) {
        json += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        json.append(digits, snprintf(digits, sizeof digits, "%.17g", double(value)));
    } else if constexpr (std::is_convertible_v<T, string>) {
        json += '"';
        for (unsigned char byte : string(value)) {
            if (byte >= ' ' && byte != '"' && byte != '\\') json += byte;
            else json.append(digits, snprintf(digits, sizeof digits, "\\u%04x", byte));
        }
        json += '"';
    } else {
        json += '[';
        for (const typename T::value_type &item : value) {
            if (json.back() != '[') json += ',';
            write(item, json);
        }
        json += ']';
    }
}

// Says that the call starts, and when it goes out of scope that it has stopped.
struct Stopwatch {
    std::chrono::steady_clock::time_point started;

    Stopwatch() {
        send('(');
        fflush(replies);
        started = std::chrono::steady_clock::now();
    }

    ~Stopwatch() {
        int64_t figures[2] = {std::chrono::nanoseconds(std::chrono::steady_clock::now() - started).count(), 0};
        send(')', string(reinterpret_cast<char *>(figures), sizeof figures));
    }
};

template <class Answer, class... Parameters> bool bind(Answer (*function)(Parameters...)) {
    static Answer (*solution)(Parameters...) = function;
    call = [](const char *request) {
        Parser parser{request};
        std::tuple<std::decay_t<Parameters>...> arguments;
        std::apply([&](auto &...each) { (parser.read_argument(each), ...); }, arguments);
        if (!parser.eat("]")) throw WrongCount{};

        auto timed = [](auto &...each) {
            Stopwatch stopwatch;
            return solution(std::forward<Parameters>(each)...);
        };
        string json;
        if constexpr (std::is_void_v<Answer>) {
            std::apply(timed, arguments);
            int index = 0;
            std::apply([&](auto &...each) { ((index++ == changed ? write(each, json) : void()), ...); }, arguments);
        } else {
            write(std::apply(timed, arguments), json);
        }
        return json;
    };
    return true;
}

void answer(const string &request) {
    try {
        send('=', call(request.c_str()));
    } catch (WrongCount) {
        send('?');
    } catch (Unfit unfit) {
        send('t', unfit.type);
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
}  // namespace judge_host

#ifdef JUDGE_TRACE
// An uncaught exception aborts, and the sanitizer then prints where it was thrown.
extern "C" const char *__asan_default_options() { return "handle_abort=1:detect_leaks=0"; }
#else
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
    if (count > 1) judge_host::changed = atoi(flags[1]);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 20);
    pthread_t thread;
    return pthread_create(&thread, &attributes, judge_host::serve, nullptr) || pthread_join(thread, nullptr);
}

#define main unused_main
#include "judged.cpp"
const bool judge_is_bound = judge_host::bind(solution);
