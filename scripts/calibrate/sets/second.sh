# Other programs and settings, which then corrected some rules.
# Needs perf, clang, musl-gcc, rustc, go, a JDK, node, python3, perl, ruby, lua5.4, php, sqlite3, zstd, bzip2 and openssl.

build c-O0 clang -O0 -g -pthread "$programs/shapes.c"
build c-O3 clang -O3 -g -pthread -no-pie "$programs/shapes.c"
build c-musl musl-gcc -O2 -g -static -fasynchronous-unwind-tables "$programs/shapes.c"
build c-static-fp clang -O2 -g -pthread -static "${keep_fp[@]}" "$programs/shapes.c"
build c-no-tables clang -O2 -pthread -fno-asynchronous-unwind-tables -fno-unwind-tables "$programs/shapes.c"
build cpp-O0 clang++ -O0 -g "$programs/words.cpp"
build cpp-static clang++ -O2 -g -static "$programs/words.cpp"
build rust-debug rustc -g "$programs/words.rs"
build go-no-inlines go_build -gcflags 'all=-N -l' -ldflags '-B gobuildid' "$programs/words.go"
[ -e bin/Words.class ] || javac -d bin "$programs/Words.java"

usual='healthy:32768 broken:128 broken:fp'
for shape in flat sort threads; do capture "c-O0-$shape" healthy:8192 bin/c-O0 $shape; done
capture c-O0-threads 'healthy:fp broken:768' bin/c-O0 threads
capture c-O0-deep 'healthy:65528 broken:16384' bin/c-O0 deep
capture c-O3-steady "$usual" bin/c-O3 steady
capture c-musl-threads "$usual" bin/c-musl threads
capture c-musl-steady 'healthy:8192 broken:1024' bin/c-musl steady
for shape in flat steady threads; do capture "c-static-fp-$shape" healthy:fp bin/c-static-fp $shape; done
capture c-no-tables broken:32768 bin/c-no-tables steady
rate='-F 49' capture c-tiny "$usual broken:none" bin/c-O3 steady
rate='-c 100000' capture c-dense 'healthy:8192 broken:64' bin/c-O3 brief
rate='-F 199' capture cpp-O0 'healthy:16384 broken:512' bin/cpp-O0
capture cpp-static "$usual" bin/cpp-static
rate='-F 99' capture rust-debug 'healthy:16384 broken:1024' bin/rust-debug
rate='-F 499' capture go-no-inlines 'healthy:fp healthy:32768 broken:128' bin/go-no-inlines

rate='-F 499'
capture sqlite "$usual broken:none" sqlite3 :memory: \
  'with recursive n(i) as (select 1 union all select i + 1 from n where i < 300000) select count(distinct i * 7919 % 9973 || "") from n'
capture ruby "$usual" ruby -e '(1..200000).map { (_1 * 7919 % 9973).to_s }.sort.tally'
capture lua "$usual" lua5.4 -e 't = {} for i = 1, 100000 do t[i] = tostring(i * 7919 % 9973) end table.sort(t)'
capture php "$usual" php -r 'for ($i = 0; $i < 1000000; $i++) $t[md5($i % 9973)] = $i;'
capture awk "$usual" awk '{ n[substr($0, 1, 5)]++ } END { for (k in n) print k }' bin/text bin/text bin/text
capture sed "$usual" sed -E 's/([1-4]+)0/\1/' bin/text
capture bzip2 "$usual" bzip2 -c bin/text
capture zstd-threads "$usual" zstd -q -T2 -12 -c bin/text
capture openssl "$usual" openssl dgst -sha3-512 $(yes bin/text | head -40)
capture sha256sum "$usual" sha256sum $(yes bin/text | head -30)
capture sort-threads "$usual" sort --parallel 2 -n bin/text bin/text
capture clang 'healthy:65528 broken:1024 broken:fp' clang -O2 -S -o - "$programs/shapes.c"
capture perl-recursion "$usual" perl -e 'sub f { $_[0] < 2 ? 1 : f($_[0] - 1) + f($_[0] - 2) } f(26)'
capture python-threads "$usual" /usr/bin/python3 -c 'import re, concurrent.futures as f
list(f.ThreadPoolExecutor(4).map(lambda n: re.findall(r"(\d)\1", str(list(range(50000)))), range(20)))'
capture python-recursion 'healthy:65528 broken:4096' /usr/bin/python3 -c 'def f(n): return sum(map(f, [n - 1])) if n else sum(range(200000))
for i in range(100): f(40)'
rate='-F 1999' capture python-start "$usual" /usr/bin/python3 -c pass
script='const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(37)'
capture node-jit 'healthy:fp healthy:32768 broken:128' node -e "$script"
capture node-map 'healthy:fp broken:none' node --perf-basic-prof -e "$script"
capture node-crypto 'healthy:32768 broken:128' node -e 'for (let i = 0; i < 4; i++) crypto.pbkdf2("a", "b", 1e5, 32, "sha256", () => {})'
capture java-map healthy:fp java -XX:+PreserveFramePointer -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit -cp bin Words
capture java-dwarf broken:512 java -cp bin Words
if can_sample_kernel; then
  capture find 'healthy:k32768 broken:k64 broken:knone' find /usr/share -name none
  capture c-O0-forks healthy:kfp bin/c-O0 forks
fi
