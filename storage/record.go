package storage

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"sync"

	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/game/league"
)

// A record is the stored form of a struct: a format, then its fields in a fixed
// order, without names. Every message reads and rewrites two records, so their
// size and the time to code them set the bot's speed.
//
// A record's layout is one method of coder, which both writes and reads it. The
// rules can be renamed and reshaped around a layout without touching what is on
// disk. Enumerations are stored as their numbers, so those only ever grow.

// recordKind is one kind of record, such as a hero.
type recordKind[T any] struct {
	// format is the first byte of the records that this release writes. All kinds
	// draw on one series of numbers, so a part that several share can ask [coder.since]
	// one question. A kind whose layout has not changed keeps its number.
	format byte
	fields layout[T]
}

var (
	chatRecord      = recordKind[Chat]{3, (*coder).chat}
	heroRecord      = recordKind[game.Hero]{3, (*coder).hero}
	inventoryRecord = recordKind[game.Inventory]{2, (*coder).inventory}
	fightRecord     = recordKind[game.FightSummary]{3, (*coder).fight}
	bookRecord      = recordKind[chronicle.Book]{3, (*coder).book}
	companyRecord   = recordKind[league.Company]{3, (*coder).company}
	shadeRecord     = recordKind[SentShade]{3, (*coder).sentShade}
	tallyRecord     = recordKind[audience.Tally]{3, (*coder).audienceTally}
	reportRecord    = recordKind[BalanceReport]{1, (*coder).report}
	proposalRecord  = recordKind[Proposal]{1, (*coder).proposal}
)

// coder takes a layout through one record. It appends each field to data, or,
// when reading, takes each off its front.
type coder struct {
	data    []byte
	format  byte
	reading bool
	// damaged is set by the first field that cannot be read. Later ones are zero.
	damaged bool
}

// layout visits the fields of a T in their stored order.
type layout[T any] func(*coder, *T)

// writers are reused with their buffers, so encoding allocates only the result.
var writers = sync.Pool{New: func() any { return new(coder) }}

func (k recordKind[T]) encode(value *T) []byte {
	c := writers.Get().(*coder)
	defer writers.Put(c)
	c.data, c.format = append(c.data[:0], k.format), k.format
	k.fields(c, value)
	return slices.Clone(c.data)
}

// decode reads a record into a value whose stored fields are zero.
func (k recordKind[T]) decode(data []byte, value *T) error {
	if len(data) == 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	c := coder{data: data[1:], format: data[0], reading: true}
	if c.format == 0 {
		return fmt.Errorf("%w: there is no format 0", ErrDamaged)
	}
	if c.format > k.format {
		return fmt.Errorf("%w, or damaged: it has format %d, and this release reads up to %d", ErrNewerFormat, c.format, k.format)
	}
	if k.fields(&c, value); c.damaged || len(c.data) > 0 {
		return fmt.Errorf("%w: it does not hold a %T", ErrDamaged, *value)
	}
	return nil
}

// since reports whether the record has the fields that a format added. In an
// older record they stay zero.
func (c *coder) since(format byte) bool { return c.format >= format }

func (c *coder) fail() { c.data, c.damaged = nil, true }

// varint writes n and returns it, or returns what it reads.
func (c *coder) varint(n uint64) uint64 {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, n)
		return n
	}
	if len(c.data) > 0 && c.data[0] < 0x80 { // Most numbers take one byte.
		n, c.data = uint64(c.data[0]), c.data[1:]
		return n
	}
	n, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.fail()
		return 0
	}
	c.data = c.data[size:]
	return n
}

// length codes the number of items in a list. Each item takes at least a byte, so
// a number above the bytes that are left is damage, and nothing is allocated for it.
func (c *coder) length(n int) int {
	stored := c.varint(uint64(n))
	if c.reading && stored > uint64(len(c.data)) {
		c.fail()
		return 0
	}
	return int(stored)
}

// integer stores a negative number, which is rare, in ten bytes.
func integer[N ~int | ~int32 | ~int64 | ~uint8 | ~uint32 | ~uint64](c *coder, n *N) {
	if stored := c.varint(uint64(*n)); c.reading {
		*n = N(stored)
	}
}

// float stores the bytes in reverse order. A round number ends in zero bytes,
// which then come first and take no room in a varint.
func (c *coder) float(f *float64) {
	if math.IsNaN(*f) || math.IsInf(*f, 0) {
		panic(fmt.Errorf("store the number %v, which only a bug makes", *f))
	}
	if stored := c.varint(bits.ReverseBytes64(math.Float64bits(*f))); c.reading {
		*f = math.Float64frombits(bits.ReverseBytes64(stored))
	}
}

func (c *coder) flag(b *bool) {
	if stored := c.varint(uint64(bit(*b))); c.reading {
		*b = stored != 0
	}
}

func (c *coder) word(s *string) {
	if n := c.length(len(*s)); c.reading {
		*s, c.data = string(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func (c *coder) text(t *game.Text) {
	wordings := t.Wordings()
	for i := range wordings {
		c.word(&wordings[i])
	}
	if c.reading {
		*t = lang.NewText(wordings[:]...)
	}
}

// list reads an empty slice back as nil.
func list[S ~[]T, T any](c *coder, items *S, each layout[T]) {
	n := c.length(len(*items))
	if c.reading {
		*items = slices.Grow(S(nil), n)[:n]
	}
	for i := range n {
		each(c, &(*items)[i])
	}
}

// array stores its length, so an enumeration that indexes it may grow.
func array[T any](c *coder, items []T, each layout[T]) {
	n := c.length(len(items))
	if n > len(items) {
		c.fail()
		return
	}
	for i := range n {
		each(c, &items[i])
	}
}

func optional[T any](c *coder, pointer **T, fields layout[T]) {
	present := *pointer != nil
	if c.flag(&present); !present {
		return
	}
	if c.reading {
		*pointer = new(T)
	}
	fields(c, *pointer)
}
