;; The gradients of electron/bots/network/forward.wat, over the same memory.
(module
  (import "network" "memory" (memory 1))
  ;; The gradient of a weight or of a node's sum lies this many bytes after it.
  (import "network" "gradientsAt" (global $gradients i32))

  ;; Adds the gradient of $slope times the node's output, and hands on what the node has gathered
  ;; from its children, which must go first.
  (func (export "backward")
    (param $node i32) (param $parent i32) (param $from i32) (param $to i32) (param $slope f32)
    (local $unit i32) (local $own i32) (local $at i32)
    (local $sums v128) (local $slopes v128) (local $gradient v128) (local $zero v128)
    (local.set $own (i32.add (local.get $node) (global.get $gradients)))

    (loop $units
      ;; Only a positive sum reaches the output.
      (local.set $sums (v128.load (i32.add (local.get $node) (local.get $unit))))
      (local.set $slopes
        (v128.and (f32x4.splat (local.get $slope)) (f32x4.gt (local.get $sums) (local.get $zero))))

      ;; row 0's gradient += slopes * sums
      (local.set $at (i32.add (global.get $gradients) (local.get $unit)))
      (v128.store (local.get $at)
        (f32x4.add (v128.load (local.get $at)) (f32x4.mul (local.get $slopes) (local.get $sums))))

      ;; the node's gradient += slopes * row 0
      (local.set $at (i32.add (local.get $own) (local.get $unit)))
      (local.set $gradient
        (f32x4.add
          (v128.load (local.get $at))
          (f32x4.mul (local.get $slopes) (v128.load (local.get $unit)))))
      (v128.store (local.get $at) (local.get $gradient))

      ;; the parent's gradient += the node's
      (local.set $at
        (i32.add (i32.add (local.get $parent) (global.get $gradients)) (local.get $unit)))
      (v128.store (local.get $at) (f32x4.add (v128.load (local.get $at)) (local.get $gradient)))

      (local.set $unit (i32.add (local.get $unit) (i32.const 16)))
      (br_if $units (i32.lt_u (local.get $unit) (i32.const 256))))

    (call $addToRows (local.get $own) (local.get $from) (local.get $to))
    (memory.fill (local.get $own) (i32.const 0) (i32.const 256)))

  ;; Adds the 64 floats at $source to the gradient of each row listed, half a row at a time.
  (func $addToRows (param $source i32) (param $from i32) (param $to i32)
    (local $half i32) (local $first i32) (local $feature i32) (local $at i32)
    (local $g0 v128) (local $g1 v128) (local $g2 v128) (local $g3 v128)
    (local $g4 v128) (local $g5 v128) (local $g6 v128) (local $g7 v128)

    (loop $halves
      (local.set $at (i32.add (local.get $source) (local.get $half)))
      (local.set $g0 (v128.load (local.get $at)))
      (local.set $g1 (v128.load offset=16 (local.get $at)))
      (local.set $g2 (v128.load offset=32 (local.get $at)))
      (local.set $g3 (v128.load offset=48 (local.get $at)))
      (local.set $g4 (v128.load offset=64 (local.get $at)))
      (local.set $g5 (v128.load offset=80 (local.get $at)))
      (local.set $g6 (v128.load offset=96 (local.get $at)))
      (local.set $g7 (v128.load offset=112 (local.get $at)))

      (local.set $first (i32.add (global.get $gradients) (local.get $half)))
      (local.set $feature (local.get $from))
      (block $done
        (loop $features
          (br_if $done (i32.ge_u (local.get $feature) (local.get $to)))
          (local.set $at
            (i32.add (i32.mul (i32.load (local.get $feature)) (i32.const 256)) (local.get $first)))
          (v128.store (local.get $at) (f32x4.add (v128.load (local.get $at)) (local.get $g0)))
          (v128.store offset=16 (local.get $at) (f32x4.add (v128.load offset=16 (local.get $at)) (local.get $g1)))
          (v128.store offset=32 (local.get $at) (f32x4.add (v128.load offset=32 (local.get $at)) (local.get $g2)))
          (v128.store offset=48 (local.get $at) (f32x4.add (v128.load offset=48 (local.get $at)) (local.get $g3)))
          (v128.store offset=64 (local.get $at) (f32x4.add (v128.load offset=64 (local.get $at)) (local.get $g4)))
          (v128.store offset=80 (local.get $at) (f32x4.add (v128.load offset=80 (local.get $at)) (local.get $g5)))
          (v128.store offset=96 (local.get $at) (f32x4.add (v128.load offset=96 (local.get $at)) (local.get $g6)))
          (v128.store offset=112 (local.get $at) (f32x4.add (v128.load offset=112 (local.get $at)) (local.get $g7)))
          (local.set $feature (i32.add (local.get $feature) (i32.const 4)))
          (br $features)))

      (local.set $half (i32.add (local.get $half) (i32.const 128)))
      (br_if $halves (i32.lt_u (local.get $half) (i32.const 256))))))
