package outbox

import "slovoboy/bot/chat"

// queueKey names one of a person's queues.
type queueKey struct {
	user chat.UserID
	chat chat.ID
	// query gives a press whose author is not known a queue of its own.
	query string
}

// queues is a set of first-in, first-out queues, with a limit on the items
// that wait in all of them and a lower one on the items of one person. It is
// not safe for concurrent use.
type queues[T any] struct {
	limit, personLimit int

	// waiting keeps an emptied queue until the next pop, while its worker is busy.
	waiting  map[queueKey][]T
	total    int
	byPerson map[chat.UserID]int
}

func newQueues[T any](limit, personLimit int) queues[T] {
	return queues[T]{limit: limit, personLimit: personLimit, waiting: map[queueKey][]T{}, byPerson: map[chat.UserID]int{}}
}

func (q *queues[T]) hasRoom(key queueKey) bool {
	return q.total < q.limit && (key.user == 0 || q.byPerson[key.user] < q.personLimit)
}

// push appends an item, and reports whether that made a new queue.
func (q *queues[T]) push(key queueKey, item T) (isNew bool) {
	queue, exists := q.waiting[key]
	q.waiting[key] = append(queue, item)
	q.total++
	q.byPerson[key.user]++
	return !exists
}

// pop takes a queue's first item. If there is none, it removes the queue.
func (q *queues[T]) pop(key queueKey) (item T, ok bool) {
	queue := q.waiting[key]
	if len(queue) == 0 {
		delete(q.waiting, key)
		return item, false
	}
	q.waiting[key] = queue[1:]
	q.total--
	if q.byPerson[key.user]--; q.byPerson[key.user] == 0 {
		delete(q.byPerson, key.user)
	}
	return queue[0], true
}
