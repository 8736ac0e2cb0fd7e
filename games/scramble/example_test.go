package scramble_test

import (
	"fmt"
	"math/rand/v2"

	"parlor/games/scramble"
)

func Example() {
	english := scramble.In("en")
	fmt.Println(english.Shuffle("listen", rand.New(rand.NewPCG(1, 2))))
	fmt.Println(english.Judge("listen", " SILENT! ").Word)
	fmt.Println(english.Judge("listen", "lines").Missing)
	fmt.Println(english.AlsoRight("listen", "listen"))
	// Output:
	// itelns
	// silent
	// [t]
	// [silent enlist]
}
