# A thin front for CMake. Plain `make` only builds; the other targets first install the packages that they lack.
JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory
C_FILES = $(shell find include src problems tests bench $(wildcard web) -name '*.[ch]' -o -name '*.cpp')

# $(call build,FOLDER,CMAKE OPTIONS)
build = cmake -S . -B $(1) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(2) && \
        cmake --build $(1) -j $(JOBS)

.PHONY: all demo test bench lint format clean

all:
	$(call build,build)

demo:
	@scripts/install-packages build
	@$(MAKE) all
	@for problem in horse pawn eggs; do \
	    printf '\n$$ build/qipan explain %s problems/%s/samples/1.in\n' $$problem $$problem; \
	    build/qipan explain $$problem problems/$$problem/samples/1.in || exit; \
	done

test:
	@scripts/install-packages build test
	$(call build,build,-DQIPAN_TESTS=ON)
	$(call build,build/sanitized,-DQIPAN_TESTS=ON -DCMAKE_C_COMPILER=clang '-DQIPAN_SANITIZE=address;undefined')
	cd build && ctest -j $(JOBS) --output-on-failure
	cd build/sanitized && ctest -j $(JOBS) --output-on-failure

bench:
	@scripts/install-packages build bench
	@$(MAKE) all
	python3 bench/run.py $(ONLY)

lint:
	@scripts/install-packages build lint
	cmake -S . -B build/lint --log-level=WARNING -DQIPAN_TESTS=ON
	@clang-format --dry-run --Werror $(C_FILES)
	scripts/check-includes
	shellcheck scripts/* .ci/run
	flake8 tests

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf build
