# Builds the Linux tools, and runs the example tasks. Node comes as a fetch.
FROM rust:1.95.0-bookworm

RUN apt-get update \
  && apt-get install --yes --no-install-recommends python3 python3-zstandard unzip \
  && rm -rf /var/lib/apt/lists/*

# run-task drops to this user.
RUN groupadd --gid 1000 worker \
  && useradd --uid 1000 --gid worker --home-dir /builds/worker --create-home worker

# %include-run-task

ENV HOME=/builds/worker CARGO_HOME=/builds/worker/.cargo
WORKDIR /builds/worker
VOLUME /builds/worker/checkouts
