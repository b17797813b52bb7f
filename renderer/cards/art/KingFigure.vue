<script setup lang="ts">
import { PAINT, type Livery } from '../palette';
import FigureHead from './FigureHead.vue';
import RoyalCrown from './RoyalCrown.vue';

defineProps<{ livery: Livery }>();
</script>

<template>
  <g>
    <path
      d="M76 282H93V293H66Q66 286 76 282ZM103 282H120Q130 286 130 293H103Z"
      :fill="PAINT.leather"
    />
    <path
      d="M66 108C46 150 40 230 30 284Q90 292 150 284C148 230 146 150 130 108Z"
      :fill="livery.main"
    />
    <path d="M84 120L70 286Q98 290 126 286L112 120Z" :fill="livery.second" />
    <path
      d="M98 196l6 9-6 9-6-9zM98 222l6 9-6 9-6-9zM98 248l6 9-6 9-6-9z"
      :fill="PAINT.gold"
      stroke-width="0.8"
    />
    <path d="M72 274H124L126 286Q98 290 70 286ZM79 176H117V186H79Z" :fill="PAINT.gold" />
    <circle cx="98" cy="181" r="6" :fill="PAINT.red" />
    <path d="M74 126L58 287H74L87 126ZM122 126L138 287H122L109 126Z" :fill="PAINT.white" />
    <path
      d="M74 196v5M72 220v5M69 244v5M67 268v5M122 196v5M124 220v5M127 244v5M129 268v5"
      stroke-width="2.8"
    />
    <path d="M52 200L42 274M141 196L144 274" stroke-width="1" />
    <path
      d="M126 112L143 132L152 124L164 134C160 152 154 168 142 176L122 142Z"
      :fill="livery.main"
    />
    <path d="M150 126L154 122L166 132L163 139Z" :fill="PAINT.gold" stroke-width="1.2" />
    <path
      d="M62 120C46 140 40 160 46 170Q56 186 76 190L80 162L66 156L76 132Z"
      :fill="livery.main"
    />
    <circle cx="86" cy="170" r="6.5" :fill="PAINT.skin" />
    <path d="M75 160L82 162L78 190L71 189Z" :fill="PAINT.gold" stroke-width="1.2" />
    <path
      d="M82 96C66 98 56 110 54 128Q98 154 140 128C138 110 130 98 114 96Z"
      :fill="PAINT.white"
    />
    <path
      d="M65 118v5M75 107v5M79 126v5M98 130v5M117 126v5M121 107v5M130 118v5"
      stroke-width="2.8"
    />
    <FigureHead hair="#e4e0d8" bearded transform="translate(98 78) scale(1.08)" />
    <RoyalCrown transform="translate(98 64) scale(1.12)" />
  </g>
</template>
