// Stands before the user's file, out of reach of its macros, and calls its functions for host.cpp.
// It includes nothing, so that it declares no name but its own: a type is known by what it can do.

namespace __judge {
// Makes a call with the arguments that `read_*` give, and passes the answer to `write_*`.
using Caller = void (*)();

// These are in host.cpp.
bool take_channels();
bool offer(const char *path, Caller caller);
bool eat(const char *wanted);
bool next_argument();
long long read_signed(int bytes);
unsigned long long read_unsigned(int bytes);
double read_float();
bool read_text(const char *&start, const char *&end);
[[noreturn]] void refuse(const char *type);
[[noreturn]] void refuse_count();
void start_clock();
void stop_clock();
bool is_changed(int argument);
void write_mark(const char *mark);
void write_signed(long long number);
void write_unsigned(unsigned long long number);
void write_float(double number);
void write_text(const char *start, const char *end);

#ifndef __JUDGE_HOST
// Before the user's globals are made, since those may print.
const bool has_channels = take_channels();

template <class T> T &some();
template <class... T> struct Types {};

template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T> : Plain<T> {};
template <class T> struct Plain<T &> : Plain<T> {};
template <class T> struct Plain<T &&> : Plain<T> {};

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;
template <class T, class = void> constexpr bool is_number = false;
template <class T> constexpr bool is_number<T, decltype(void(some<T>() *= 0.5))> = !__is_class(T);
template <class T, class = void> constexpr bool is_text = false;
template <class T> constexpr bool is_text<T, decltype(void(some<T>().substr(0)))> = true;
template <class T, class = void> constexpr bool has_items = false;
template <class T> constexpr bool has_items<T, decltype(void(some<T>().begin()))> = true;

template <class T, class = void> constexpr bool is_readable = is_number<T>;
template <class T>
constexpr bool is_readable<T, decltype(some<T>().pop_back())> = is_readable<typename T::value_type>;

template <class T> T read() {
    if constexpr (is_same<T, bool>) {
        if (eat("true")) return true;
        if (eat("false")) return false;
        refuse("bool");
    } else if constexpr (is_same<T, char>) {
        const char *start, *end;
        if (!read_text(start, end) || end - start != 1) refuse("char");
        return *start;
    } else if constexpr (is_number<T>) {
        if constexpr (T(0.5) != 0) return read_float();
        else if constexpr (T(-1) < 0) return read_signed(sizeof(T));
        else return read_unsigned(sizeof(T));
    } else {
        if constexpr (is_text<T>) {
            const char *start, *end;
            if (read_text(start, end)) return T(start, end);
        }
        if (!eat("[")) refuse(is_text<T> ? "string" : "vector");
        T items;
        while (!eat("]")) {
            items.push_back(read<typename T::value_type>());
            eat(",");
        }
        return items;
    }
}

template <class T> void write(const T &value) {
    if constexpr (is_same<T, bool>) {
        write_mark(value ? "true" : "false");
    } else if constexpr (is_same<T, char>) {
        write_text(&value, &value + 1);
    } else if constexpr (is_number<T>) {
        if constexpr (T(0.5) != 0) write_float(value);
        else if constexpr (T(-1) < 0) write_signed(value);
        else write_unsigned(value);
    } else if constexpr (is_same<T, char *> || is_same<T, const char *>) {
        write_text(value, value + __builtin_strlen(value));
    } else if constexpr (is_text<T>) {
        write_text(value.data(), value.data() + value.size());
    } else if constexpr (has_items<T>) {
        const char *separator = "";
        write_mark("[");
        for (const typename T::value_type &item : value) {
            write_mark(separator);
            __judge::write(item);
            separator = ",";
        }
        write_mark("]");
    } else {
        write_mark("?");
    }
}

struct Stopwatch {
    Stopwatch() { start_clock(); }
    ~Stopwatch() { stop_clock(); }
};

template <class F, class... A> auto timed(F function, A &&...arguments) {
    Stopwatch stopwatch;
    return function(static_cast<A &&>(arguments)...);
}

// A first argument of 0 prefers this one, wherever the function takes the others.
template <class F, class... A>
auto call(int, F function, A &&...arguments) -> decltype(void(function(static_cast<A &&>(arguments)...))) {
    if constexpr (is_same<decltype(function(static_cast<A &&>(arguments)...)), void>) {
        __judge::timed(function, static_cast<A &&>(arguments)...);
        int index = 0;
        ((is_changed(index++) ? __judge::write(arguments) : void()), ...);
    } else {
        __judge::write(__judge::timed(function, static_cast<A &&>(arguments)...));
    }
}

template <class F, class... A> void call(long, F, A &&...) { refuse_count(); }

// Reads an argument for each parameter that is left, and calls. Those with a default may stay empty.
template <class F, class... A> void read_and_call(Types<>, F function, A &&...arguments) {
    if (next_argument()) refuse_count();
    __judge::call(0, function, static_cast<A &&>(arguments)...);
}

template <class Next, class... Left, class F, class... A>
void read_and_call(Types<Next, Left...>, F function, A &&...arguments) {
    using T = typename Plain<Next>::Type;
    if (!next_argument()) {
        __judge::call(0, function, static_cast<A &&>(arguments)...);
    } else if constexpr (is_readable<T>) {
        T value = read<T>();
        __judge::read_and_call(Types<Left...>(), function, static_cast<A &&>(arguments)..., static_cast<Next &&>(value));
    } else {
        refuse_count();
    }
}

template <class R, class... P> Types<P...> __parameters_of(R (*)(P...));
template <class R, class C, class... P> Types<P...> __parameters_of(R (C::*)(P...));
template <class R, class C, class... P> Types<P...> __parameters_of(R (C::*)(P...) const);

template <class Parameters, class F> bool __offer(const char *path, F function) {
    static F kept = function;
    return offer(path, [] { __judge::read_and_call(Parameters(), kept); });
}

// `callee` is how a call of the function starts, and the rest is a pointer with its parameters.
// This expands after the user's file, so it uses only names that no macro there may have.
#define __JUDGE_OFFER(number, path, callee, ...) \
    auto __judge_offer_##number = __judge::__offer<decltype(__judge::__parameters_of(__VA_ARGS__))>( \
        path, [](auto &&...__each) -> decltype(callee(static_cast<decltype(__each)>(__each)...)) { \
            return callee(static_cast<decltype(__each)>(__each)...); \
        });

#define main __judge_unused_main
#endif
}  // namespace __judge
