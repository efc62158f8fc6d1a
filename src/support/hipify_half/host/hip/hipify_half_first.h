// By finding this file, our headers know that its folder is on the include
// path.
