<!-- Something about the file that only the user can settle. -->
<script setup lang="ts">
import AppButton from '@/ui/AppButton.vue';

defineProps<{
  title?: string;
  /** The words of a button that settles them all alike. */
  forAll?: string;
}>();
const emit = defineEmits<{ settleAll: [] }>();
</script>

<template>
  <section class="paper stack tight">
    <div v-if="title" class="row spread">
      <h2>{{ title }}</h2>
      <AppButton v-if="forAll" @click="emit('settleAll')">{{ forAll }}</AppButton>
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  border-left: 4px solid var(--coins);
}
</style>
