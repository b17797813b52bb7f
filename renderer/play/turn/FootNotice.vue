<!-- Stands in place of the hand: the curtain, or what is to be done next. -->
<script setup lang="ts">
defineProps<{ text?: string; curtain?: boolean }>();
</script>

<template>
  <div class="notice" :class="{ curtain }">
    <p v-if="text" role="status">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
  text-align: center;
}

p {
  max-width: 90%;
  font: 600 var(--text-xl) / 1.25 var(--font-heading);
}

.row {
  min-height: 58px;
  justify-content: center;
}

.curtain {
  margin: var(--space-2) calc(var(--space-3) * -1) calc(var(--space-2) * -1);
  border-top: 5px solid var(--gold);
  background: repeating-linear-gradient(
    90deg,
    var(--curtain-fold) 0,
    var(--curtain) 26px,
    var(--curtain-fold) 52px
  );
}
</style>
