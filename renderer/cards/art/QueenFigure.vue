<script setup lang="ts">
import { PAINT, type Livery } from '../palette';
import FigureHead from './FigureHead.vue';

defineProps<{ livery: Livery }>();
</script>

<template>
  <g>
    <path d="M82 62C66 84 76 104 64 130H132C120 104 130 84 114 62Z" :fill="livery.hair" />
    <path
      d="M84 156C56 180 48 240 40 286Q96 298 150 286C146 240 140 180 112 156Z"
      :fill="livery.main"
    />
    <path d="M98 164L74 291Q98 294 122 291Z" :fill="PAINT.paleGold" />
    <path
      d="M91 220Q98 226 105 220M86 246Q98 254 110 246M81 272Q98 282 115 272"
      :stroke="livery.second"
      stroke-width="3"
    />
    <path
      d="M76 186Q62 230 58 280M120 186Q134 230 137 280"
      :stroke="PAINT.gold"
      stroke-width="3"
      stroke-dasharray="0 9"
    />
    <path d="M118 106L140 130L153 121L160 130L140 146L114 126Z" :fill="livery.second" />
    <path d="M78 104L92 96H104L118 104L98 130Z" :fill="PAINT.skin" />
    <path d="M78 104Q98 126 118 104L112 156L98 170L84 156Z" :fill="livery.main" />
    <path
      d="M80 106Q98 127 116 106M85 156L98 168L111 156"
      :stroke="PAINT.gold"
      stroke-width="3.5"
    />
    <path d="M68 114L60 148L86 170L92 161L75 144L82 122Z" :fill="livery.second" />
    <circle cx="92" cy="168" r="5.5" :fill="PAINT.skin" />
    <path
      d="M80 102C64 100 60 116 66 123C76 128 86 120 80 102ZM116 102C132 100 136 116 130 123C120 128 110 120 116 102Z"
      :fill="livery.main"
    />
    <FigureHead :hair="livery.hair" transform="translate(98 74) scale(0.95)" />
    <path d="M89 100Q98 112 107 100" :stroke="PAINT.red" stroke-width="3" stroke-dasharray="0 4" />
    <path
      d="M83 61L80 46L90 52L98 39L106 52L116 46L113 61Q98 55 83 61Z"
      :fill="PAINT.gold"
      stroke-width="1.2"
    />
    <circle cx="98" cy="51" r="2.5" :fill="PAINT.red" stroke="none" />
  </g>
</template>
