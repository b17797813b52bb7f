;; The network's forward pass, four floats at a time. memory.ts says what lies where.
;; A row of weights and a node are both 64 floats, or 256 bytes. Row 0 is the output layer.
;; The order of the additions decides the last bits of an output, and so the bots' moves.
(module
  (import "network" "memory" (memory 1))

  ;; node = parent + the rows listed between $from and $to
  ;; result = the sum of max(node, 0) * row 0
  (func (export "forward")
    (param $node i32) (param $parent i32) (param $from i32) (param $to i32) (result f32)
    ;; Half a row at a time fits the processor's registers: $half is 0, then 128.
    (local $half i32) (local $feature i32) (local $at i32)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (local $total v128) (local $zero v128)

    (loop $halves
      ;; Start from the parent's sums.
      (local.set $at (i32.add (local.get $parent) (local.get $half)))
      (local.set $s0 (v128.load (local.get $at)))
      (local.set $s1 (v128.load offset=16 (local.get $at)))
      (local.set $s2 (v128.load offset=32 (local.get $at)))
      (local.set $s3 (v128.load offset=48 (local.get $at)))
      (local.set $s4 (v128.load offset=64 (local.get $at)))
      (local.set $s5 (v128.load offset=80 (local.get $at)))
      (local.set $s6 (v128.load offset=96 (local.get $at)))
      (local.set $s7 (v128.load offset=112 (local.get $at)))

      ;; Add each feature's row.
      (local.set $feature (local.get $from))
      (block $done
        (loop $features
          (br_if $done (i32.ge_u (local.get $feature) (local.get $to)))
          (local.set $at
            (i32.add (i32.mul (i32.load (local.get $feature)) (i32.const 256)) (local.get $half)))
          (local.set $s0 (f32x4.add (local.get $s0) (v128.load (local.get $at))))
          (local.set $s1 (f32x4.add (local.get $s1) (v128.load offset=16 (local.get $at))))
          (local.set $s2 (f32x4.add (local.get $s2) (v128.load offset=32 (local.get $at))))
          (local.set $s3 (f32x4.add (local.get $s3) (v128.load offset=48 (local.get $at))))
          (local.set $s4 (f32x4.add (local.get $s4) (v128.load offset=64 (local.get $at))))
          (local.set $s5 (f32x4.add (local.get $s5) (v128.load offset=80 (local.get $at))))
          (local.set $s6 (f32x4.add (local.get $s6) (v128.load offset=96 (local.get $at))))
          (local.set $s7 (f32x4.add (local.get $s7) (v128.load offset=112 (local.get $at))))
          (local.set $feature (i32.add (local.get $feature) (i32.const 4)))
          (br $features)))

      ;; Keep the sums for the node's children.
      (local.set $at (i32.add (local.get $node) (local.get $half)))
      (v128.store (local.get $at) (local.get $s0))
      (v128.store offset=16 (local.get $at) (local.get $s1))
      (v128.store offset=32 (local.get $at) (local.get $s2))
      (v128.store offset=48 (local.get $at) (local.get $s3))
      (v128.store offset=64 (local.get $at) (local.get $s4))
      (v128.store offset=80 (local.get $at) (local.get $s5))
      (v128.store offset=96 (local.get $at) (local.get $s6))
      (v128.store offset=112 (local.get $at) (local.get $s7))

      ;; Weigh the positive sums by row 0. Each line adds to the total on the stack.
      (local.get $total)
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s0) (local.get $zero)) (v128.load (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s1) (local.get $zero)) (v128.load offset=16 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s2) (local.get $zero)) (v128.load offset=32 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s3) (local.get $zero)) (v128.load offset=48 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s4) (local.get $zero)) (v128.load offset=64 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s5) (local.get $zero)) (v128.load offset=80 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s6) (local.get $zero)) (v128.load offset=96 (local.get $half))))
      (f32x4.add (f32x4.mul (f32x4.pmax (local.get $s7) (local.get $zero)) (v128.load offset=112 (local.get $half))))
      (local.set $total)

      (local.set $half (i32.add (local.get $half) (i32.const 128)))
      (br_if $halves (i32.lt_u (local.get $half) (i32.const 256))))

    (f32x4.extract_lane 0 (local.get $total))
    (f32.add (f32x4.extract_lane 1 (local.get $total)))
    (f32.add (f32x4.extract_lane 2 (local.get $total)))
    (f32.add (f32x4.extract_lane 3 (local.get $total)))))
