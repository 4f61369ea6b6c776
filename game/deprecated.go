package game

// Post is the first release's name for [PostKind].
//
// Deprecated: Use [PostKind].
type Post = PostKind
