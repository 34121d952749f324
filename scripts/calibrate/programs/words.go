package main

import (
	"fmt"
	"sort"
)

func count(done chan int) {
	var words []string
	for i := 0; i < 250000; i++ {
		words = append(words, fmt.Sprint(i*2654435761%99991))
	}
	sort.Strings(words)
	done <- len(words)
}

func main() {
	done := make(chan int)
	go count(done)
	go count(done)
	fmt.Println(<-done + <-done)
}
