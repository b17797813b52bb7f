<!-- A side's name, which breaks between its people rather than within one. -->
<script setup lang="ts">
defineProps<{ name: string }>();
</script>

<template>
  <template v-for="(part, index) in name.split(/(?<= \/) /)" :key="index">
    <template v-if="index > 0">{{ ' ' }}</template>
    <span>{{ part }}</span>
  </template>
</template>

<style scoped>
span {
  display: inline-block;
  max-width: 100%;
  vertical-align: bottom;
}
</style>
