NVCC ?= nvcc

test: quantize
	./quantize

quantize: quantize.cu
	$(NVCC) -O2 -arch=sm_80 $< -o $@

clean:
	rm -f quantize

.PHONY: test clean
