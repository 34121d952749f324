# Recorded after the last change of a rule or threshold. Before changing one for it, record a new set.
# Needs perf, g++, clang, rustc, go, a JDK, node, python3, git and binutils.

build cpp g++ -O2 -g -pthread "$programs/tasks.cpp"
build cpp-fp g++ -O2 -g -pthread "${keep_fp[@]}" "$programs/tasks.cpp"
build cpp-O1 clang++ -O1 -g -pthread -fno-omit-frame-pointer "$programs/tasks.cpp"
build cpp-lto g++ -Os -g -pthread -flto -static-pie "$programs/tasks.cpp"
build rust-abort rustc -C opt-level=3 -g -C lto -C panic=abort "$programs/words.rs"
build go-pie go_build -buildmode pie -ldflags '-B gobuildid' "$programs/words.go"

rate='-F 499'
for kind in mixed allocate pool; do
  capture "cpp-$kind" 'healthy:8192 broken:64 broken:fp broken:none' bin/cpp $kind
  capture "cpp-lto-$kind" 'healthy:32768 broken:64 broken:fp' bin/cpp-lto $kind
done
for kind in throw signal naps; do capture "cpp-$kind" 'healthy:32768 broken:256' bin/cpp $kind; done
for kind in mixed signal naps; do capture "cpp-fp-$kind" healthy:fp bin/cpp-fp $kind; done
# std::async runs its work below pthread_once, which keeps no frame pointer in Debian.
capture cpp-fp-pool broken:fp bin/cpp-fp pool
capture cpp-O1-mixed 'healthy:fp healthy:4096' bin/cpp-O1 mixed
capture rust-abort 'healthy:16384 broken:128 broken:fp' bin/rust-abort
capture go-pie 'healthy:fp broken:none' bin/go-pie

usual='healthy:32768 broken:256 broken:fp'
capture gofmt 'healthy:fp healthy:32768 broken:128' gofmt -l "$(go env GOROOT)/src/go/types"
capture javac 'broken:none' javac -d bin "$programs/Words.java"
capture javac-fp healthy:fp javac -J-XX:+PreserveFramePointer -d bin "$programs/Words.java"
capture rustc 'healthy:65528 broken:512' rustc -O --emit asm -o /dev/null "$programs/words.rs"
capture objdump "$usual" objdump -d bin/cpp-lto
capture git 'healthy:65528 broken:256 broken:fp' git hash-object $(yes bin/text | head -30)
capture bash "$usual" bash -c 'f() { (($1)) && f $(($1 - 1)); }; for i in {1..3000}; do f 10; done; :'
capture python-decimal 'healthy:8192 broken:fp' /usr/bin/python3 -c 'import statistics as s; s.stdev(x / 7 for x in range(300000))'
capture node-workers 'healthy:fp healthy:32768 broken:64' node -e \
  'for (const i of [1, 2]) new worker_threads.Worker("for (let i = 0; i < 3e5; i++) JSON.parse(JSON.stringify({ i }))", { eval: true })'
