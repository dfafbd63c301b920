# A thin front for CMake. Plain `make` only builds; the other targets first install the packages that they lack.
JOBS ?= $(shell nproc)
FUZZ_SECONDS ?= 60
# One more test than there are cores, as many tests spend some of their time waiting.
CTEST = ctest -j $$(($(JOBS) + 1)) --output-on-failure
MAKEFLAGS += --no-print-directory
C_FILES = $(filter-out tests/stored/%,$(shell find include src problems web tests bench docs -name '*.[ch]' -o -name '*.cpp'))

# $(call build,FOLDER,CMAKE OPTIONS)
build = @mkdir -p $(1) && cmake -S . -B $(1) --no-warn-unused-cli -DCMAKE_RULE_MESSAGES=OFF $(2) >$(1)/configure.log && \
        cmake --build $(1) -j $(JOBS)

.PHONY: all demo web package dist test test-all test-dist bench fuzz pictures lint format clean

all:
	$(call build,build)

demo:
	@scripts/install-packages build
	@$(MAKE) all
	@for problem in horse pawn eggs; do \
	    printf '\n$$ build/qipan explain %s problems/%s/samples/1.in\n' $$problem $$problem; \
	    build/qipan explain $$problem problems/$$problem/samples/1.in || exit; \
	done

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

web:
	@scripts/install-packages build web
	@$(MAKE) node_modules/.package-lock.json
	$(call build,build/wasm,-DCMAKE_TOOLCHAIN_FILE=cmake/Wasm.cmake $(WEB_OPTIONS))
	scripts/build-page

package: web
	@scripts/install-packages package
	@$(MAKE) all
	cd build && cpack

dist: web
	@scripts/install-packages dist
	scripts/dist

test:
	@scripts/install-packages build web package test
	@$(MAKE) web WEB_OPTIONS=-DQIPAN_TESTS=ON
	$(call build,build,-DQIPAN_TESTS=ON)
	cd build && $(CTEST) -LE slow

test-all: test
	cd build && $(CTEST) -L slow
	$(call build,build/sanitized,-DQIPAN_TESTS=ON -DCMAKE_C_COMPILER=clang '-DQIPAN_SANITIZE=address;undefined')
	cd build/sanitized && $(CTEST)

test-dist: dist
	@scripts/install-packages test-dist
	pytest-3 -q -p no:cacheprovider --durations=3 tests/dist

pictures:
	@scripts/install-packages build pictures
	@$(MAKE) all web
	node tests/web/pictures.js

bench:
	@scripts/install-packages build bench
	@$(MAKE) all web
	python3 bench/run.py $(ONLY)

fuzz:
	@scripts/install-packages build fuzz
	$(call build,build/fuzz,-DCMAKE_C_COMPILER=clang '-DQIPAN_SANITIZE=fuzzer-no-link;address;undefined')
	scripts/fuzz $(FUZZ_SECONDS) $(JOBS) $(ONLY)

lint:
	@scripts/install-packages build web lint
	@$(MAKE) node_modules/.package-lock.json
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	@scripts/tidy $(JOBS) $(C_FILES)
	scripts/check-includes
	shellcheck scripts/* dist/add-licence dist/build-* dist/qipan-class .ci/run share/qipan.bash
	flake8 tests bench src
	mypy --strict --cache-dir build/mypy bench src/program/stub
	node_modules/.bin/tsc -p web
	node_modules/.bin/eslint web/script web/serve web/stepper tests/web bench eslint.config.js

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf build node_modules
