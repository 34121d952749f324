# The programs that the rules and thresholds were first chosen from.
# Needs perf, gcc, g++, rustc, go, a JDK, python3, perl, xz, node and firefox-esr.

build c gcc -O2 -g -pthread "$programs/shapes.c"
build c-fp gcc -O2 -g -pthread "${keep_fp[@]}" "$programs/shapes.c"
build c-static gcc -O2 -g -pthread -static "$programs/shapes.c"
build cpp g++ -O2 -g "$programs/words.cpp"
build cpp-fp g++ -O2 -g "${keep_fp[@]}" "$programs/words.cpp"
build rust rustc -O -g "$programs/words.rs"
build rust-fp rustc -O -g -C force-frame-pointers=yes "$programs/words.rs"
build go go_build -ldflags '-B gobuildid' "$programs/words.go"
build cgo go_build -ldflags '-linkmode external' "$programs/words.go"
[ -e bin/Words.class ] || javac -d bin "$programs/Words.java"

usual='healthy:32768 broken:512 broken:64 broken:fp broken:none'
capture c-flat 'healthy:32768 healthy:512 broken:none' bin/c flat
capture c-steady "$usual broken:1024" bin/c steady
capture c-deep 'healthy:32768 broken:8192' bin/c deep
capture c-sort "$usual" bin/c sort
capture c-brief 'healthy:32768' bin/c brief
capture c-threads "$usual broken:2048" bin/c threads
capture c-forks 'healthy:32768 broken:1024' bin/c forks
capture c-fiber 'healthy:32768 broken:512' bin/c fiber
for shape in flat steady threads forks; do capture "c-fp-$shape" healthy:fp bin/c-fp $shape; done
capture c-fp-deep broken:fp bin/c-fp deep
capture c-big-frame 'healthy:32768 broken:8192' bin/c big-frame
capture cpp-fp healthy:fp bin/cpp-fp
for shape in steady threads; do capture "c-static-$shape" "$usual" bin/c-static $shape; done
capture c-static-flat healthy:32768 bin/c-static flat
capture cpp 'healthy:32768 broken:256 broken:64 broken:fp broken:none' bin/cpp
capture rust 'healthy:32768 broken:256 broken:64 broken:fp broken:none' bin/rust
capture rust-fp healthy:fp bin/rust-fp
for go in go cgo; do capture $go 'healthy:fp broken:64 broken:none' bin/$go; done
capture python "$usual" /usr/bin/python3 -c 'import json
for i in range(40): json.loads(json.dumps(sorted(str(n * 7919 % 10007) for n in range(20000))))'
capture perl 'healthy:32768 broken:64 broken:fp broken:none' perl -e '$h{$_ * 7919 % 99991} .= "x" for 1..1000000'
script='const m = new Map(); for (let i = 0; i < 1e6; i++) m.set(JSON.stringify([i % 9973]), i)'
capture node 'healthy:fp healthy:32768 broken:256 broken:none' node -e "$script"
capture java-fp healthy:fp java -XX:+PreserveFramePointer -cp bin Words
capture java 'broken:fp broken:none' java -cp bin Words
capture gzip 'healthy:32768 broken:64 broken:fp broken:none' gzip -9 -c bin/text
capture xz 'healthy:65528 broken:256 broken:fp broken:none' xz -1 -c bin/text
capture sort 'healthy:32768 broken:512 broken:fp' sort bin/text
capture cc1 'healthy:32768 broken:1024 broken:fp' gcc -O2 -S -o - "$programs/shapes.c"
capture shell 'healthy:32768 broken:64' bash -c 'for i in {1..300}; do ls -l /usr/lib | wc; done'
capture true empty:32768 true
# --offline keeps Firefox from calling its update and telemetry services.
for features in js,stackwalk,cpu js,stackwalk js; do
  output=$PWD/profiles/healthy.firefox.${features//,/-}.json
  [ -e "$output" ] && continue
  home=$(mktemp -d)
  HOME=$home MOZ_PROFILER_STARTUP=1 \
    MOZ_PROFILER_STARTUP_INTERVAL=4 MOZ_PROFILER_STARTUP_FEATURES=$features MOZ_PROFILER_SHUTDOWN=$output \
    firefox-esr --headless --offline --profile "$home" --screenshot "$home/page.png" "file://$programs/async.html" >/dev/null 2>&1
  rm -r "$home"
done
if can_sample_kernel; then
  capture dd 'healthy:k32768 broken:kfp' dd if=/dev/urandom of=/dev/null bs=4k count=20000 status=none
fi
